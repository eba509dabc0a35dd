package dev.trufflelox.tables;

/**
 * The probing of every Swiss table here, on an array of control words.
 *
 * <p>Slots come in groups of eight. A group has one 64-bit word, with a byte for each slot:
 *
 * <pre>
 * 0000 0000   empty (so a new array needs no filling)
 * 0100 0000   deleted
 * 1hhh hhhh   full, with the low seven bits of the key's hash (h2)
 * </pre>
 *
 * <p>The hash's other bits (h1) pick the first group. A probe goes on 1, 2, 3... groups further
 * (triangular probing), which visits each group once, and ends at a group that has an empty slot. A
 * <i>match</i> is a word with the top bit set in the byte of each slot that passed a test.
 */
final class Control {
  static final int GROUP_SLOTS = 8;

  /** Keys and tombstones together fill at most this many eighths of the slots. */
  private static final int LOAD_EIGHTHS = 7;

  private static final int H2_BITS = 7;
  private static final long FULL = 0x80;
  private static final long DELETED = 0x40;
  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long TOP_BITS = 0x8080808080808080L;

  /** Multiplying by this gathers the top bits of a word's bytes in its highest byte. */
  private static final long GATHER = 0x0002040810204081L;

  private static final long BYTE_NUMBERS = 0x0001020304050607L;

  /**
   * A full slot's byte in all eight places, indexed by a hash's low byte. One load is quicker than
   * the three operations that it replaces.
   */
  private static final long[] TAG_IN_EVERY_BYTE = new long[256];

  static {
    for (int lowByte = 0; lowByte < TAG_IN_EVERY_BYTE.length; lowByte++) {
      TAG_IN_EVERY_BYTE[lowByte] = tag(lowByte) * LOW_BITS;
    }
  }

  private Control() {}

  /** The number of groups that holds this many entries. */
  static int groupsFor(long entries) {
    return entries <= GROUP_SLOTS ? 1 : Capacity.forEntries(entries, LOAD_EIGHTHS) / GROUP_SLOTS;
  }

  /** The most keys and tombstones. A lone group may fill up, as no probe goes past it. */
  static int maxLoad(int groups) {
    return groups == 1 ? GROUP_SLOTS : groups * LOAD_EIGHTHS;
  }

  // Probing.

  static int firstGroup(long[] control, int hash) {
    return firstGroup(control.length, hash);
  }

  static int firstGroup(int groups, int hash) {
    return (hash >>> H2_BITS) & (groups - 1);
  }

  static int firstGroupByMask(int mask, int hash) {
    return (hash >>> H2_BITS) & mask;
  }

  /** The bit of a hash that picks the upper half, when a table of this many groups is doubled. */
  static int nextGroupBit(int groups) {
    return groups << H2_BITS;
  }

  static boolean isInFirstGroup(long[] control, int hash, int slot) {
    return firstGroup(control.length, hash) == slot >>> 3;
  }

  /** The group that a probe visits on the given step, counted from 1. */
  static int nextGroup(long[] control, int group, int step) {
    return (group + step) & (control.length - 1);
  }

  /** The same in a table that is an aligned range of the array, of mask + 1 groups. */
  static int nextGroupInRange(int mask, int group, int step) {
    return (group & ~mask) | ((group + step) & mask);
  }

  /** Whether a probe ends at this word, rather than take the given step. */
  static boolean endsProbe(long[] control, long word, int step) {
    return step >= control.length || matchEmpty(word) != 0;
  }

  /** The first empty or deleted slot on the hash's probe. There must be one. */
  static int freeSlot(long[] control, int hash) {
    int group = firstGroup(control, hash);
    long free = matchFree(control[group]);
    for (int step = 1; free == 0; step++) {
      group = nextGroup(control, group, step);
      free = matchFree(control[group]);
    }
    return firstSlotWithoutBranches(group, free);
  }

  /** The number of steps that the hash's probe takes to reach the slot. */
  static int probeLength(long[] control, int hash, int slot) {
    int steps = 0;
    for (int group = firstGroup(control, hash); group != slot >>> 3; ) {
      group = nextGroup(control, group, ++steps);
    }
    return steps;
  }

  /** Detects hash flooding: the probe passes more keys with the hash's h2 than chance explains. */
  static boolean isFlooded(long[] control, int hash, int slot) {
    return isFlooded(control, control.length - 1, firstGroup(control, hash), hash, slot);
  }

  static boolean isFlooded(long[] control, int mask, int firstGroup, int hash, int slot) {
    int collisions = 0;
    int group = firstGroup;
    for (int step = 1; group != slot >>> 3 && collisions < Keys.FLOOD_THRESHOLD; step++) {
      collisions += Long.bitCount(match(control[group], hash));
      group = nextGroupInRange(mask, group, step);
    }
    return collisions >= Keys.FLOOD_THRESHOLD;
  }

  // Matching.

  /**
   * The slots with the hash's h2, by the SWAR test for a zero byte. It has rare false positives.
   */
  static long match(long word, int hash) {
    long difference = word ^ TAG_IN_EVERY_BYTE[hash & 0xff];
    return (difference - LOW_BITS) & ~difference & TOP_BITS;
  }

  static long matchEmpty(long word) {
    return ~(word | (word << 1)) & TOP_BITS;
  }

  static long matchDeleted(long word) {
    return ~word & (word << 1) & TOP_BITS;
  }

  static long matchFree(long word) {
    return ~word & TOP_BITS;
  }

  static long matchFull(long word) {
    return word & TOP_BITS;
  }

  static int firstSlot(int group, long match) {
    return (group << 3) + (Long.numberOfTrailingZeros(match) >>> 3);
  }

  /**
   * The same by multiplication. HotSpot's C1 compiler counts zeros with a chain of branches, so
   * this is much faster there, and a little slower under C2.
   */
  static int firstSlotWithoutBranches(int group, long match) {
    return (group << 3) + (int) ((((match & -match) >>> 7) * BYTE_NUMBERS) >>> 56);
  }

  /** The word with all slots empty but those of a match. */
  static long only(long word, long match) {
    return word & ((match >>> 7) * 0xff);
  }

  static long withoutFirst(long match) {
    return match & (match - 1);
  }

  /** A bit for each full slot among the 64 from the given one on, which begins a group. */
  static long fullSlots(long[] control, int firstSlot) {
    int first = firstSlot >>> 3;
    long bits = fullSlots(control[first]);
    if (first + 8 <= control.length) {
      // The usual case. A constant count lets the compiler unroll the loop.
      for (int i = 1; i < 8; i++) {
        bits |= fullSlots(control[first + i]) << (i * GROUP_SLOTS);
      }
    } else {
      for (int i = 1; first + i < control.length; i++) {
        bits |= fullSlots(control[first + i]) << (i * GROUP_SLOTS);
      }
    }
    return bits;
  }

  private static long fullSlots(long word) {
    return (matchFull(word) * GATHER) >>> 56;
  }

  static int countDeleted(long[] control) {
    int count = 0;
    for (long word : control) {
      count += Long.bitCount(matchDeleted(word));
    }
    return count;
  }

  // Operations on one slot. Java takes the distance of a shift modulo 64, so slot << 3 finds
  // the slot's byte within its word.

  static boolean isFull(long[] control, int slot) {
    return ((control[slot >>> 3] >>> (slot << 3)) & FULL) != 0;
  }

  static boolean isDeleted(long[] control, int slot) {
    return ((control[slot >>> 3] >>> (slot << 3)) & 0xff) == DELETED;
  }

  /** Marks a free slot as full. */
  static void fill(long[] control, int slot, int hash) {
    int shift = slot << 3;
    control[slot >>> 3] = (control[slot >>> 3] & ~(DELETED << shift)) | (tag(hash) << shift);
  }

  /** The same for a slot that is empty. */
  static void fillEmpty(long[] control, int slot, int hash) {
    control[slot >>> 3] |= tag(hash) << (slot << 3);
  }

  /** Returns the word with the first slot of a match of empty ones marked as full. */
  static long fillFirst(long word, long empty, int hash) {
    return word | (tag(hash) << (Long.numberOfTrailingZeros(empty) - 7));
  }

  /** Frees a full slot, and returns whether it became empty rather than a tombstone. */
  static boolean erase(long[] control, int slot) {
    // No key has overflowed a group that has an empty slot, so that group needs no tombstone.
    boolean empty = endsProbe(control, control[slot >>> 3], 1);
    erase(control, slot, !empty);
    return empty;
  }

  static void erase(long[] control, int slot, boolean tombstone) {
    int shift = slot << 3;
    long marker = tombstone ? DELETED : 0;
    control[slot >>> 3] = (control[slot >>> 3] & ~(0xffL << shift)) | (marker << shift);
  }

  /** Makes a group's deleted slots empty, and returns how many they were. */
  static int dropTombstones(long[] control, int group) {
    long deleted = matchDeleted(control[group]);
    control[group] ^= deleted >>> 1;
    return Long.bitCount(deleted);
  }

  private static long tag(int hash) {
    return (hash & 0xff) | FULL;
  }
}
