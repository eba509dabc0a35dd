package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/**
 * For each group of a Swiss table, how many keys lie beyond it on their probe. A group needs its
 * tombstones only while there is one. Without this count, steady churn would leave most groups with
 * no empty slot, and so make most probes longer.
 *
 * <p>The counts are a plain array, one for each group, which a table makes at its first overflow.
 */
final class Overflows {
  /** A count that reaches this stays at it. */
  private static final byte UNCOUNTED = Byte.MAX_VALUE;

  private Overflows() {}

  /** The first free slot on a probe, for a key that is counted in each that it passes. */
  static int freeSlot(byte[] counts, long[] control, int firstGroup) {
    int mask = counts.length - 1;
    int group = firstGroup;
    for (int step = 1; Control.matchFree(control[group]) == 0; step++) {
      if (counts[group & mask] != UNCOUNTED) {
        counts[group & mask]++;
      }
      group = Control.nextGroupInRange(mask, group, step);
    }
    return Control.firstSlot(group, Control.matchFree(control[group]));
  }

  /** Frees a full slot, and returns how many slots that has left empty. */
  static int erase(byte @Nullable [] counts, long[] control, int firstGroup, int slot) {
    // No key passes a group that has an empty slot, so most removals need not fetch a count.
    if (counts == null
        || (slot >>> 3 == firstGroup && Control.matchEmpty(control[firstGroup]) != 0)) {
      Control.erase(control, slot, false);
      return 1;
    }
    return eraseCounting(counts, control, firstGroup, slot);
  }

  private static int eraseCounting(byte[] counts, long[] control, int firstGroup, int slot) {
    int mask = counts.length - 1;
    boolean isPassed = counts[(slot >>> 3) & mask] != 0;
    Control.erase(control, slot, isPassed);
    int emptied = isPassed ? 0 : 1;
    int group = firstGroup;
    for (int step = 1; group != slot >>> 3; step++) {
      if (counts[group & mask] != UNCOUNTED && --counts[group & mask] == 0) {
        emptied += Control.dropTombstones(control, group);
      }
      group = Control.nextGroupInRange(mask, group, step);
    }
    return emptied;
  }
}
