package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/**
 * For each group of a Swiss table, how many keys found it full and went on to a later group. A
 * group needs its tombstones only while that count is above zero. Without this count, steady churn
 * would leave most groups with no empty slot, and so make most probes longer.
 *
 * <p>The counts are a plain array, one for each group, which a table makes at its first overflow.
 */
final class OverflowCounts {
  /** A count saturates here: it is never decremented again. */
  private static final byte SATURATED = Byte.MAX_VALUE;

  private OverflowCounts() {}

  /**
   * Finds the first free slot of a probe sequence, and counts the key in each full group before it.
   */
  static int freeSlot(byte[] counts, long[] control, int firstGroup) {
    int mask = counts.length - 1;
    int group = firstGroup;
    for (int step = 1; Control.matchFree(control[group]) == 0; step++) {
      if (counts[group & mask] != SATURATED) {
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
      if (counts[group & mask] != SATURATED && --counts[group & mask] == 0) {
        emptied += Control.dropTombstones(control, group);
      }
      group = Control.nextGroupInRange(mask, group, step);
    }
    return emptied;
  }
}
