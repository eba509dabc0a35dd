package dev.trufflelox.builtins;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.Safepoints;
import java.util.Arrays;

/**
 * Sorts numbers. A long array gets an LSD radix sort, which takes linear time and, unlike {@code
 * Arrays.sort}, can be interrupted.
 */
final class NumberSort {
  private static final int DIGIT_BITS = 8;
  private static final int RADIX = 1 << DIGIT_BITS;

  /** Up to here {@code Arrays.sort} is quicker, and too brief to hold up an interrupt. */
  private static final int FEW = 4096;

  private NumberSort() {}

  /** The numbers include no NaN. Their array is used up, and may be the result. */
  static double[] sorted(double[] numbers, Node location) {
    // The JDK puts -0 before 0, whereas in Lox they are equal and so keep their order.
    if (numbers.length <= FEW && !hasNegativeZero(numbers)) {
      Arrays.sort(numbers);
      return numbers;
    }
    double[] from = numbers;
    double[] to = new double[numbers.length];
    // Integers differ in few of their bits, and the other bits need no pass.
    for (long unsorted = differingBits(numbers); unsorted != 0; ) {
      int shift = Long.numberOfTrailingZeros(unsorted);
      unsorted &= ~((RADIX - 1L) << shift);
      distribute(from, to, shift, location);
      double[] distributed = to;
      to = from;
      from = distributed;
    }
    return from;
  }

  /** Bits that, read as unsigned, are ordered as the numbers are. Adding 0 turns -0 into 0. */
  private static long keyOf(double number) {
    long bits = Double.doubleToRawLongBits(number + 0.0);
    return bits ^ ((bits >> 63) | Long.MIN_VALUE);
  }

  private static int digitOf(double number, int shift) {
    return (int) (keyOf(number) >>> shift) & (RADIX - 1);
  }

  private static long differingBits(double[] numbers) {
    long first = keyOf(numbers[0]);
    long differing = 0;
    for (double number : numbers) {
      differing |= keyOf(number) ^ first;
    }
    return differing;
  }

  /** One pass: a stable counting sort by the digit that starts at the given bit. */
  private static void distribute(double[] from, double[] to, int shift, Node location) {
    int[] starts = new int[RADIX + 1];
    for (int i = 0; i < from.length; i++) {
      starts[digitOf(from[i], shift) + 1]++;
      Safepoints.pollSometimes(location, i);
    }
    for (int digit = 1; digit < RADIX; digit++) {
      starts[digit] += starts[digit - 1];
    }
    for (int i = 0; i < from.length; i++) {
      to[starts[digitOf(from[i], shift)]++] = from[i];
      Safepoints.pollSometimes(location, i);
    }
  }

  private static boolean hasNegativeZero(double[] numbers) {
    for (double number : numbers) {
      if (Double.doubleToRawLongBits(number) == Long.MIN_VALUE) {
        return true;
      }
    }
    return false;
  }
}
