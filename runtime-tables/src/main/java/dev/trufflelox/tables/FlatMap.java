package dev.trufflelox.tables;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The storage of the variants that probe slot by slot: one array of keys and one of values. */
abstract sealed class FlatMap<K, V extends @Nullable Object> extends OpenMap<K, V>
    permits LinearMap, RobinHoodMap {
  /** Stands in for a deleted key. */
  static final Object TOMBSTONE = new Object();

  /** Shared by all empty maps and never written. Its one slot lets a lookup miss as usual. */
  private static final @Nullable Object[] UNALLOCATED = new Object[1];

  private final boolean keysOnly;

  @Nullable Object[] keys = UNALLOCATED;

  /** In a set, the same array as the keys. */
  @Nullable Object[] values = UNALLOCATED;

  FlatMap(Layout layout) {
    keysOnly = layout == Layout.KEYS_ONLY;
  }

  /** The hash of the key that the slot holds. */
  abstract int hashAt(int slot, Object key);

  static boolean isKey(@Nullable Object content) {
    return content != null && content != TOMBSTONE;
  }

  final void allocate(int capacity) {
    @Nullable Object[] newKeys = new Object[capacity];
    values = keysOnly ? newKeys : new Object[capacity];
    keys = newKeys;
  }

  final int firstEmptySlot() {
    int slot = 0;
    while (keys[slot] != null) {
      slot++;
    }
    return slot;
  }

  @Override
  final boolean isAllocated() {
    return keys != UNALLOCATED;
  }

  @Override
  void release() {
    keys = UNALLOCATED;
    values = UNALLOCATED;
  }

  @Override
  final V valueAt(long handle) {
    return cast(values[(int) handle]);
  }

  @Override
  final void setValueAt(long handle, V value) {
    values[(int) handle] = value;
  }

  @Override
  final AbstractCursor<K, V> newCursor() {
    return new FailFastCursor<>(this);
  }

  @Override
  final void addStatsTo(StatsBuilder stats) {
    int capacity = isAllocated() ? keys.length : 0;
    for (int slot = 0; slot < capacity; slot++) {
      Object key = keys[slot];
      stats.addSlots(1, key == TOMBSTONE ? 1 : 0);
      if (key != null && key != TOMBSTONE) {
        stats.addKey((slot - hashAt(slot, key)) & (capacity - 1));
      }
    }
  }

  @Override
  final List<@Nullable Object> slots() {
    List<@Nullable Object> slots = new ArrayList<>();
    for (int slot = 0; isAllocated() && slot < keys.length; slot++) {
      slots.add(isKey(keys[slot]) ? keys[slot] : null);
    }
    return slots;
  }
}
