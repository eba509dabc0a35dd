package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/**
 * A walk over a {@link SwissMap} that outlasts any change.
 *
 * <p>It follows the directory that the map had at the start, and finishes each table that it
 * begins. A key never moves within a table, so none is met twice or missed. A table that the map
 * has retired meanwhile gives only the order: each of its keys is looked up in the map.
 */
final class SwissWalk<K, V extends @Nullable Object> extends Walk<K, V> {
  private final SwissMap<K, V> map;
  private final SwissTable @Nullable [] directory;
  private int directoryIndex;
  private SwissTable table;

  /** The first of the 64 slots that {@link #pending} describes. */
  private int base;

  /** A bit for each of those slots that was full and has not been visited. */
  private long pending;

  SwissWalk(SwissMap<K, V> map, SwissTable first, SwissTable @Nullable [] directory) {
    this.map = map;
    this.directory = directory;
    this.table = first;
    this.pending = Control.fullSlots(first.control, 0);
  }

  @Override
  boolean hasNext() {
    do {
      for (; pending != 0; pending &= pending - 1) {
        Object key = table.keyAt(nextSlot());
        if (key != null && (!table.retired || map.containsKey(key))) {
          return true;
        }
      }
    } while (loadMoreSlots());
    return false;
  }

  @Override
  public boolean advance() {
    if (!hasNext()) {
      return false;
    }
    int slot = nextSlot();
    pending &= pending - 1;
    if (table.retired) {
      long place = map.placeOf(OpenMap.cast(table.keyAt(slot)));
      visit(map.keyAt(place), map.valueAt(place));
    } else {
      visit(table.keyAt(slot), table.valueAt(slot));
    }
    return true;
  }

  private int nextSlot() {
    return base + Long.numberOfTrailingZeros(pending);
  }

  private boolean loadMoreSlots() {
    if (base + Long.SIZE < table.slotCount()) {
      base += Long.SIZE;
    } else {
      if (directory == null) {
        return false;
      }
      int next = directoryIndex + (directory.length >>> table.depth);
      if (next == directory.length) {
        return false;
      }
      directoryIndex = next;
      table = directory[next];
      base = 0;
    }
    pending = Control.fullSlots(table.control, base);
    return true;
  }

  @Override
  void removeVisited(Object visited) {
    map.removeKey(visited);
  }
}
