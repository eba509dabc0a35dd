package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.ExplodeLoop;

/**
 * A tuple of small integers, such as {@code (x, y)}, as the two words of a {@link MapKeys key}. A
 * map keeps just the words. So such a key takes no object, and a lookup follows no pointer.
 *
 * <pre>
 * first word    the bits of a NaN, the size less one in 3 bits, and elements 0, 2, ... in 48 bits
 * second word   elements 1, 3, ... in 48 bits
 * </pre>
 *
 * An element has 48 bits in a pair, 24 among three or four, and 12 in the longest tuple.
 */
public final class PackedTuple {
  public static final int MAX_SIZE = 8;

  /** What is given for a word that its elements don't fit in. All other words are positive. */
  public static final long TOO_LARGE = -1;

  private static final int ELEMENT_BITS = 48;

  private PackedTuple() {}

  /** The tuple {@link LoxTuple#hasOnlyNumbers}. In compiled code, its size must be a constant. */
  public static long firstWord(LoxTuple tuple, int size) {
    return MapKeys.NAN_BITS | ((size - 1L) << ELEMENT_BITS) | pack(tuple, size, 0);
  }

  public static long secondWord(LoxTuple tuple, int size) {
    return pack(tuple, size, 1);
  }

  /** Whether neither word is {@link #TOO_LARGE}. */
  public static boolean fit(long first, long second) {
    return (first | second) >= 0;
  }

  static boolean mayFit(LoxTuple tuple) {
    return tuple.hasOnlyNumbers() && tuple.size() <= MAX_SIZE;
  }

  static boolean fits(LoxTuple tuple) {
    return mayFit(tuple) && fit(firstWord(tuple, tuple.size()), secondWord(tuple, tuple.size()));
  }

  @ExplodeLoop
  private static long pack(LoxTuple tuple, int size, int start) {
    int width = widthFor(size);
    int spare = Long.SIZE - width;
    long word = 0;
    for (int i = start; i < size; i += 2) {
      double number = tuple.number(i);
      long top = (long) number << spare;
      word |= (top >> spare) == number ? (top >>> spare) << (i / 2 * width) : TOO_LARGE;
    }
    return word;
  }

  private static int widthFor(int size) {
    return size == 2 ? 48 : size <= 4 ? 24 : size <= 6 ? 16 : 12;
  }

  /** For the first word of a key that is neither a short string nor an object. */
  static boolean isPacked(long first) {
    return first > MapKeys.NAN_BITS;
  }

  @TruffleBoundary
  static LoxTuple unpack(long first, long second) {
    double[] numbers = new double[(int) ((first - MapKeys.NAN_BITS) >>> ELEMENT_BITS) + 1];
    int width = widthFor(numbers.length);
    int spare = Long.SIZE - width;
    for (int i = 0; i < numbers.length; i++) {
      long word = (i & 1) == 0 ? first : second;
      numbers[i] = (double) (((word >>> (i / 2 * width)) << spare) >> spare);
    }
    return new LoxTuple(numbers, LoxTuple.NO_REFERENCES);
  }
}
