package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/**
 * Distributes the entries of a full {@link SwissTable} by one bit of their hashes: between two
 * tables, or between the halves of one that is twice as large.
 *
 * <p>An entry in its first group can keep its slot. So each half starts as a copy of the whole, and
 * then drops what is not its own. A bulk copy and a store of null are spared the collector's write
 * barrier, which costs more than the rest of a move. Only displaced entries are added one by one.
 */
final class TableSplitter {
  private TableSplitter() {}

  /**
   * Fills the tables that replace {@code from}, which must have arrays of its own.
   *
   * @param hashes the hash of the key in each slot
   * @param bit sends an entry to the high half. With 0 there is no such half.
   */
  static void split(SwissTable from, int[] hashes, int bit, SwissTable low, SwissTable high) {
    int highStart = high == low && bit != 0 ? low.start + from.groups() : high.start;
    long[] displaced = new long[from.groups()];
    for (int group = 0; group < displaced.length; group++) {
      long word = from.control[group];
      displaced[group] = Control.matchFull(word) & matchDisplaced(hashes, group, from.mask);
      long staying = Control.matchFull(word) ^ displaced[group];
      long goingHigh = staying & matchBit(hashes, group, bit);
      high.setWord(highStart + group, Control.only(word, goingHigh));
      low.setWord(low.start + group, Control.only(word, staying ^ goingHigh));
    }
    copyCells(from, low, low.start);
    if (bit != 0) {
      copyCells(from, high, highStart);
    }
    for (int base = 0; base < from.slotCount(); base += Long.SIZE) {
      for (long bits = Control.fullSlots(displaced, base); bits != 0; bits &= bits - 1) {
        int slot = base + Long.numberOfTrailingZeros(bits);
        SwissTable to = (hashes[slot] & bit) == 0 ? low : high;
        to.add(hashes[slot], from.keyAt(slot), from.valueAt(slot));
      }
    }
  }

  // These return a match, as Control defines it. A branch would be mispredicted half the time.

  /** The slots whose hashes have the bit. */
  private static long matchBit(int[] hashes, int group, int bit) {
    long match = 0;
    for (int i = 0; i < Control.GROUP_SLOTS; i++) {
      match |= matchIfNotZero(i, hashes[group * Control.GROUP_SLOTS + i] & bit);
    }
    return match;
  }

  /** The slots whose hashes have another first group. */
  private static long matchDisplaced(int[] hashes, int group, int mask) {
    long match = 0;
    for (int i = 0; i < Control.GROUP_SLOTS; i++) {
      int firstGroup = Control.firstGroupByMask(mask, hashes[group * Control.GROUP_SLOTS + i]);
      match |= matchIfNotZero(i, firstGroup ^ group);
    }
    return match;
  }

  /** The number is positive, a lone sign bit or 0, so its negation is negative unless it is 0. */
  private static long matchIfNotZero(int slotInGroup, int number) {
    return (long) (-number >>> 31) << (Byte.SIZE * slotInGroup + 7);
  }

  /** Copies the cells of the slots that are marked full from the given group on. */
  private static void copyCells(SwissTable from, SwissTable to, int start) {
    @Nullable Object[] cells = from.cells;
    int valueOffset = from.valueOffset;
    int first = start * Control.GROUP_SLOTS;
    System.arraycopy(cells, 0, to.cells, first << valueOffset, cells.length);
    for (int base = 0; base < from.slotCount(); base += Long.SIZE) {
      long dropped =
          Control.fullSlots(from.control, base) & ~Control.fullSlots(to.control, first + base);
      for (; dropped != 0; dropped &= dropped - 1) {
        to.set(first + base + Long.numberOfTrailingZeros(dropped), null, null, valueOffset);
      }
    }
  }
}
