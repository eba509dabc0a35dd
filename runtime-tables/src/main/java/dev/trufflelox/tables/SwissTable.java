package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/** One table in the directory of a {@link SwissMap}. It never changes size: it is replaced. */
final class SwissTable {
  /** Shared by all empty maps. It has no room, so it is replaced before it would be written. */
  static final SwissTable UNALLOCATED = new SwissTable();

  final long[] control;

  /** Each key, and in a map its value next to it, on the same cache line. */
  final @Nullable Object[] cells;

  /** 1 in a map and 0 in a set: how far a value is from its key, and log2 of a slot's cells. */
  final byte valueOffset;

  /** How many top bits of their hashes all keys here have in common. */
  final byte depth;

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

  int slotOf(Object key, int hash) {
    long[] control = this.control;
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

  /** Puts an absent key in a table that has growth left, and returns its slot. */
  int add(int hash, @Nullable Object key, @Nullable Object value) {
    int slot = Control.freeSlot(control, hash);
    growthLeft -= Control.isDeleted(control, slot) ? 0 : 1;
    Control.fill(control, slot, hash);
    set(slot, key, value);
    return slot;
  }

  void removeAt(int slot) {
    growthLeft += Control.erase(control, slot) ? 1 : 0;
    set(slot, null, null);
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
