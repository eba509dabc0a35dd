package dev.trufflelox.tables;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One table in the directory of a {@link SwissMap}. It never changes size: it is replaced.
 *
 * <p>It is a range of two arrays, which in a large map it shares with others: see {@link Pages}.
 * Groups and slots are numbered from the start of the arrays.
 */
final class SwissTable {
  static final int MAX_GROUPS = 1024 / Control.GROUP_SLOTS;

  /** Shared by all empty maps. It is replaced before it would be written. */
  static final SwissTable UNALLOCATED = new SwissTable(1, 1, 0);

  long[] control;

  /** Each key, and in a map its value next to it, on the same cache line. */
  @Nullable Object[] cells;

  /** The first group of the range. */
  int start;

  /** The number of groups minus one, as a bit mask. */
  final int mask;

  /** 1 in a map and 0 in a set: how far a value is from its key, and log2 of a slot's cells. */
  final byte valueOffset;

  /** The local depth of extendible hashing: how many top bits the hashes of all keys here share. */
  byte depth;

  /** See {@link OverflowCounts}. */
  private byte @Nullable [] overflows;

  /** How many more empty slots may be filled. */
  int growthLeft;

  /**
   * Whether the map has replaced this table. Its contents then stay as they were, for open cursors.
   */
  boolean retired;

  /** Creates a table with arrays of its own. */
  SwissTable(int groups, int valueOffset, int depth) {
    this(new long[groups], newCells(groups, valueOffset), groups, valueOffset);
    this.depth = (byte) depth;
  }

  SwissTable(long[] control, @Nullable Object[] cells, int groups, int valueOffset) {
    this.control = control;
    this.cells = cells;
    this.mask = groups - 1;
    this.valueOffset = (byte) valueOffset;
    this.growthLeft = Control.maxLoad(groups);
  }

  static @Nullable Object[] newCells(int groups, int valueOffset) {
    return new Object[(groups * Control.GROUP_SLOTS) << valueOffset];
  }

  int groups() {
    return mask + 1;
  }

  int slotCount() {
    return groups() * Control.GROUP_SLOTS;
  }

  int firstSlot() {
    return start * Control.GROUP_SLOTS;
  }

  int endSlot() {
    return firstSlot() + slotCount();
  }

  /** A copy of the range's control words. */
  long[] words() {
    return Arrays.copyOfRange(control, start, start + groups());
  }

  @Nullable Object keyAt(int slot) {
    return cells[slot << valueOffset];
  }

  @Nullable Object valueAt(int slot) {
    return cells[(slot << valueOffset) + valueOffset];
  }

  void setValueAt(int slot, @Nullable Object value) {
    cells[(slot << valueOffset) + valueOffset] = value;
  }

  private int firstGroup(int hash) {
    return start | Control.firstGroupByMask(mask, hash);
  }

  /**
   * The fast path of a lookup: the first candidate in the first group, where nearly every lookup
   * ends. Callers that know the value offset pass it as a constant.
   */
  int slotOf(Object key, int hash, int valueOffset) {
    int group = firstGroup(hash);
    long word = control[group];
    long match = Control.match(word, hash);
    if (match != 0) {
      int slot = Control.firstSlot(group, match);
      if (Keys.same(key, cells[slot << valueOffset])) {
        return slot;
      }
    } else if (mask == 0 || Control.matchEmpty(word) != 0) {
      return OpenMap.ABSENT;
    }
    return search(key, hash);
  }

  /** The slow path of a lookup, which follows the whole probe sequence. */
  int search(Object key, int hash) {
    int group = firstGroup(hash);
    for (int step = 1; ; step++) {
      long word = control[group];
      long match = Control.match(word, hash);
      for (; match != 0; match = Control.withoutFirst(match)) {
        int slot = Control.firstSlot(group, match);
        if (Keys.same(key, keyAt(slot))) {
          return slot;
        }
      }
      if (step > mask || Control.matchEmpty(word) != 0) {
        return OpenMap.ABSENT;
      }
      group = Control.nextGroupInRange(mask, group, step);
    }
  }

  /** Adds the key if its first group shows that it is absent, and has room. */
  boolean tryAddAtHome(int hash, Object key, @Nullable Object value, int valueOffset) {
    int group = firstGroup(hash);
    long word = control[group];
    long empty = Control.matchEmpty(word);
    if (Control.match(word, hash) != 0 || empty == 0 || growthLeft == 0) {
      return false;
    }
    growthLeft--;
    control[group] = Control.fillFirst(word, empty, hash);
    set(Control.firstSlot(group, empty), key, value, valueOffset);
    return true;
  }

  /** Puts an absent key in a table that has growth left, and returns its slot. */
  int add(int hash, @Nullable Object key, @Nullable Object value) {
    int group = firstGroup(hash);
    long free = Control.matchFree(control[group]);
    int slot =
        free != 0
            ? Control.firstSlot(group, free)
            : OverflowCounts.freeSlot(overflows(), control, group);
    growthLeft -= Control.isDeleted(control, slot) ? 0 : 1;
    Control.fill(control, slot, hash);
    set(slot, key, value, valueOffset);
    return slot;
  }

  private byte[] overflows() {
    if (overflows == null) {
      overflows = new byte[groups()];
    }
    return overflows;
  }

  boolean isFlooded(int hash, int slot) {
    return Control.isFlooded(control, mask, firstGroup(hash), hash, slot);
  }

  void removeAt(int slot, int hash, int valueOffset) {
    growthLeft += OverflowCounts.erase(overflows, control, firstGroup(hash), slot);
    set(slot, null, null, valueOffset);
  }

  /** Writes a group of a table that is being filled, with no tombstones. */
  void setWord(int group, long word) {
    control[group] = word;
    growthLeft -= Long.bitCount(Control.matchFull(word));
  }

  void set(int slot, @Nullable Object key, @Nullable Object value, int valueOffset) {
    @Nullable Object[] cells = this.cells;
    cells[slot << valueOffset] = key;
    cells[(slot << valueOffset) + valueOffset] = value;
  }

  /**
   * Brings the keys into the cache by reading their classes, since Java has no prefetch. In a loop
   * this short the processor waits for many keys at once, where a loop that hashes them does not.
   */
  void prefetchKeys(int[] scratch) {
    for (int slot = 0; slot < scratch.length; slot++) {
      scratch[slot] = keyAt(firstSlot() + slot) instanceof Symbol ? 1 : 0;
    }
  }

  boolean sharesArrays() {
    return control.length > groups();
  }

  /** Moves the contents to arrays of their own, and leaves a stale copy in the range. */
  void detach() {
    long[] ownControl = words();
    cells = Arrays.copyOfRange(cells, firstSlot() << valueOffset, endSlot() << valueOffset);
    control = ownControl;
    start = 0;
  }

  void retire() {
    if (this != UNALLOCATED) {
      retired = true;
    }
  }
}
