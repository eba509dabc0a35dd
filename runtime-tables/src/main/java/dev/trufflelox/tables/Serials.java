package dev.trufflelox.tables;

import java.util.Arrays;

/**
 * Lets a walk over an ordered table outlast its compaction. Closing the holes changes positions, so
 * a walk remembers a serial number instead: the count of insertions before its entry. Only the
 * survivors of the last compaction need theirs stored.
 */
final class Serials {
  /** Before the first compaction, each entry's serial is its position. */
  static final Serials POSITIONS = new Serials(new long[0], 0);

  private final long[] survivors;

  /** Past the survivors, a serial is a position plus this. */
  private final long closedHoles;

  private Serials(long[] survivors, long closedHoles) {
    this.survivors = survivors;
    this.closedHoles = closedHoles;
  }

  /** The serials once only these are left of the entries before the end. */
  Serials keeping(long[] kept, int end) {
    return new Serials(kept, closedHoles + end - kept.length);
  }

  Serials keepingNone(int end) {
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
