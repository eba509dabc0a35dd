package dev.trufflelox.builtins;

import dev.trufflelox.runtime.collections.LoxTuple;

/**
 * Sums up the numbers that follow a tuple's {@linkplain NaturalOrder rank}. A search has many
 * entries of one cost, such as {@code (cost, x, y)} or {@code (cost, (x, y))}, and this lets its
 * heap order them without following a pointer.
 *
 * <p>The low 54 bits hold up to three small integers, the first on top. Above them is their layout:
 * for each element that gave some, 1 for a number or else the inner tuple's size.
 */
final class TieBreak {
  /** For a value that has none. */
  static final long NONE = 0;

  private static final int MAX_NUMBERS = 3;
  private static final int NUMBER_BITS = 54;
  private static final int SIZE_BITS = 2;

  private TieBreak() {}

  /** If so, then of two tuples of one rank the one with the lower tie-break comes first. */
  static boolean decides(long a, long b) {
    return a != b && (a ^ b) >>> NUMBER_BITS == 0;
  }

  static long of(LoxTuple tuple) {
    double[] numbers = new double[MAX_NUMBERS];
    int count = 0;
    long layout = 0;
    for (int i = tuple.holdsNumber(0) ? 1 : 0; i < tuple.size() && count < MAX_NUMBERS; i++) {
      Object element = tuple.reference(i);
      if (element == null) {
        numbers[count++] = tuple.number(i);
        layout = (layout << SIZE_BITS) | 1;
      } else if (element instanceof LoxTuple inner && inner.hasOnlyNumbers()) {
        for (int j = 0; j < inner.size() && count < MAX_NUMBERS; j++) {
          numbers[count++] = inner.number(j);
        }
        layout = (layout << SIZE_BITS) | Math.min(inner.size(), MAX_NUMBERS);
      } else {
        break;
      }
    }
    return count == 0 ? NONE : pack(layout, numbers, count);
  }

  private static long pack(long layout, double[] numbers, int count) {
    int width = NUMBER_BITS / count;
    long word = layout;
    for (int i = 0; i < count; i++) {
      int whole = (int) numbers[i];
      long unsigned = whole + (1L << (width - 1));
      if (whole != numbers[i] || unsigned >>> width != 0) {
        return NONE;
      }
      word = (word << width) | unsigned;
    }
    return word;
  }
}
