package dev.trufflelox.tables;

import java.util.Arrays;

/**
 * Keeps iterators over an ordered table valid when it is compacted. Closing the holes that removals
 * left changes positions, so an iterator remembers its entry's serial number: the count of
 * insertions before it. Only the entries that survived the last compaction need theirs stored.
 */
final class SerialNumbers {
  /** Before the first compaction, each entry's serial is its position. */
  static final SerialNumbers POSITIONS = new SerialNumbers(new long[0], 0);

  private final long[] survivors;

  /** For an entry added since the last compaction, the serial is its position plus this. */
  private final long closedHoles;

  private SerialNumbers(long[] survivors, long closedHoles) {
    this.survivors = survivors;
    this.closedHoles = closedHoles;
  }

  /** The numbering after a compaction that kept these serials, out of {@code end} positions. */
  SerialNumbers keeping(long[] kept, int end) {
    return new SerialNumbers(kept, closedHoles + end - kept.length);
  }

  SerialNumbers keepingNone(int end) {
    return end == 0 ? this : keeping(POSITIONS.survivors, end);
  }

  long at(int position) {
    return position < survivors.length ? survivors[position] : position + closedHoles;
  }

  /** The first position whose serial is at least the given one. */
  int positionOf(long serial) {
    if (serial - closedHoles >= survivors.length) {
      return (int) (serial - closedHoles);
    }
    int found = Arrays.binarySearch(survivors, serial);
    return found >= 0 ? found : -found - 1;
  }
}
