package dev.trufflelox.tables;

/** Chooses the number of slots of a table. */
final class Capacity {
  static final int MIN = 8;

  /** An array with a key and a value for twice as many slots could not be indexed. */
  static final int MAX = 1 << 29;

  /** The entries that every variant can hold in {@link #MAX} slots. */
  static final int MAX_EXPECTED_SIZE = MAX / 4 * 3;

  private Capacity() {}

  static void checkExpected(int expectedSize, int limit) {
    if (expectedSize < 0 || expectedSize > limit) {
      throw new IllegalArgumentException(
          "The expected size is " + expectedSize + ", outside 0 to " + limit + ".");
    }
  }

  /**
   * The least power of two that holds the entries at a load factor of at most {@code eighths / 8}.
   */
  static int forEntries(long entries, int eighths) {
    long slots = Math.max(MIN, (entries * 8 + eighths - 1) / eighths);
    if (slots > MAX) {
      throw new IllegalStateException("A table can't have more than " + MAX + " slots.");
    }
    return Integer.highestOneBit((int) slots - 1) << 1;
  }

  /**
   * How many entries a rebuild makes room for. The extra third keeps rebuilds rare, so insertion
   * takes amortised constant time, and is small enough that a full table only doubles.
   */
  static long withMargin(int liveEntries) {
    return liveEntries + liveEntries / 3L + 1;
  }
}
