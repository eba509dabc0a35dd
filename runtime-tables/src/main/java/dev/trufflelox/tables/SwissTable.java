package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/** One table in the directory of a {@link SwissMap}. It never changes size: it is replaced. */
final class SwissTable {
  static final int MAX_GROUPS = 1024 / Control.GROUP_SLOTS;

  /** A count that reaches this stays at it. */
  private static final byte UNCOUNTED = Byte.MAX_VALUE;

  /** Shared by all empty maps. It has no room, so it is replaced before it would be written. */
  static final SwissTable UNALLOCATED = new SwissTable();

  final long[] control;

  /** Each key, and in a map its value next to it, on the same cache line. */
  final @Nullable Object[] cells;

  /** 1 in a map and 0 in a set: how far a value is from its key, and log2 of a slot's cells. */
  final byte valueOffset;

  /** How many top bits of their hashes all keys here have in common. */
  final byte depth;

  /**
   * For each group, how many keys lie beyond it on their probe. A group needs its tombstones only
   * while there is one. Without this count, steady churn would leave most groups with no empty
   * slot.
   */
  private byte @Nullable [] overflows;

  /** How many more empty slots may be filled. */
  int growthLeft;

  /** Whether the map has let go of this table. Its contents then stay as they were. */
  boolean retired;

  SwissTable(int groups, int valueOffset, int depth) {
    this.control = new long[groups];
    this.cells = new Object[(groups * Control.GROUP_SLOTS) << valueOffset];
    this.valueOffset = (byte) valueOffset;
    this.depth = (byte) depth;
    this.growthLeft = Control.maxLoad(groups);
  }

  private SwissTable() {
    this(1, 1, 0);
    growthLeft = 0;
  }

  int slotCount() {
    return control.length * Control.GROUP_SLOTS;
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

  /** The test spares a lookup in a large map the wait for the array's length. */
  private int firstGroup(int hash) {
    return control.length == MAX_GROUPS
        ? Control.firstGroup(MAX_GROUPS, hash)
        : Control.firstGroup(control, hash);
  }

  /** Answers from the first group and the first candidate, where nearly every lookup ends. */
  int slotOf(Object key, int hash, int valueOffset) {
    int group = firstGroup(hash);
    long word = control[group];
    long match = Control.match(word, hash);
    if (match != 0) {
      int slot = Control.firstSlot(group, match);
      if (Keys.same(key, cells[slot << valueOffset])) {
        return slot;
      }
    } else if (Control.endsProbe(control, word, 1)) {
      return OpenMap.ABSENT;
    }
    return search(key, hash);
  }

  /** Adds the key if its first group shows that it is absent, and has room. */
  boolean tryAddAtHome(int hash, Object key, @Nullable Object value) {
    int group = firstGroup(hash);
    long word = control[group];
    long empty = Control.matchEmpty(word);
    if (Control.match(word, hash) != 0 || empty == 0 || growthLeft == 0) {
      return false;
    }
    growthLeft--;
    control[group] = Control.fillFirst(word, empty, hash);
    set(Control.firstSlot(group, empty), key, value);
    return true;
  }

  private int search(Object key, int hash) {
    int group = Control.firstGroup(control, hash);
    for (int step = 1; ; step++) {
      long word = control[group];
      for (long match = Control.match(word, hash);
          match != 0;
          match = Control.withoutFirst(match)) {
        int slot = Control.firstSlot(group, match);
        if (Keys.same(key, keyAt(slot))) {
          return slot;
        }
      }
      if (Control.endsProbe(control, word, step)) {
        return OpenMap.ABSENT;
      }
      group = Control.nextGroup(control, group, step);
    }
  }

  /** Puts a key in a given empty slot. */
  void addAt(int slot, int hash, @Nullable Object key, @Nullable Object value) {
    growthLeft--;
    Control.fill(control, slot, hash);
    set(slot, key, value);
  }

  /** Puts an absent key in a table that has growth left, and returns its slot. */
  int add(int hash, @Nullable Object key, @Nullable Object value) {
    int slot = Control.freeSlot(control, hash);
    countOverflows(hash, slot, 1);
    growthLeft -= Control.isDeleted(control, slot) ? 0 : 1;
    Control.fill(control, slot, hash);
    set(slot, key, value);
    return slot;
  }

  void removeAt(int slot, int hash) {
    boolean passed = overflows != null && overflows[slot >>> 3] != 0;
    Control.erase(control, slot, passed);
    growthLeft += passed ? 0 : 1;
    set(slot, null, null);
    if (!Control.isInFirstGroup(control, hash, slot)) {
      countOverflows(hash, slot, -1);
    }
  }

  /** Tells the groups that a key passes on the way to its slot that it has come or gone. */
  private void countOverflows(int hash, int slot, int change) {
    int group = Control.firstGroup(control, hash);
    for (int step = 1; group != slot >>> 3; step++) {
      if (overflows == null) {
        overflows = new byte[control.length];
      }
      if (overflows[group] != UNCOUNTED) {
        overflows[group] = (byte) (overflows[group] + change);
      }
      if (overflows[group] == 0) {
        growthLeft += Control.dropTombstones(control, group);
      }
      group = Control.nextGroup(control, group, step);
    }
  }

  private void set(int slot, @Nullable Object key, @Nullable Object value) {
    cells[slot << valueOffset] = key;
    setValueAt(slot, value);
  }

  void retire() {
    if (this != UNALLOCATED) {
      retired = true;
    }
  }
}
