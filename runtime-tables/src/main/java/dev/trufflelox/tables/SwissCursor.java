package dev.trufflelox.tables;

import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over a {@link SwissMap} that stays valid whatever changes the map, as in Go.
 *
 * <p>It follows the directory that the map had at the start, and finishes each table that it
 * begins. A key never moves within a table, so none is met twice or missed. A table that the map
 * has retired meanwhile gives only the order: each of its keys is looked up in the map.
 */
final class SwissCursor<K, V extends @Nullable Object> extends AbstractCursor<K, V> {
  private final SwissMap<K, V> map;
  private final SwissTable @Nullable [] directory;
  private final int modCountAtStart;

  /** Where in the directory the range of the current table ends. */
  private int nextTable;

  private SwissTable table;

  /** The first of the 64 slots that {@link #pending} describes, counted within the table. */
  private int base;

  /** A bit for each of those slots that was full and has not been visited. */
  private long pending;

  SwissCursor(SwissMap<K, V> map, SwissTable first, SwissTable @Nullable [] directory) {
    this.map = map;
    this.directory = directory;
    this.modCountAtStart = map.modCount;
    this.nextTable = directory == null ? 0 : directory.length >>> first.depth;
    this.table = first;
    this.pending = Control.fullSlots(first.control, first.firstSlot());
  }

  // No rare path here passes the cursor to another method. The JIT would not inline that call, and
  // escape analysis could then no longer remove the cursor's allocation.

  @Override
  boolean hasNext() {
    if (map.modCount != modCountAtStart) {
      pending = skipRemoved(map, table, base, pending);
    }
    while (pending == 0) {
      if (base + Long.SIZE < table.slotCount()) {
        base += Long.SIZE;
      } else if (directory != null && nextTable < directory.length) {
        table = directory[nextTable];
        nextTable += directory.length >>> table.depth;
        base = 0;
      } else {
        return false;
      }
      pending = Control.fullSlots(table.control, table.firstSlot() + base);
      if (table.retired) {
        pending = skipRemoved(map, table, base, pending);
      }
    }
    return true;
  }

  @Override
  void next() {
    if ((pending == 0 || map.modCount != modCountAtStart) && !hasNext()) {
      throw new NoSuchElementException();
    }
    int slot = table.firstSlot() + base + Long.numberOfTrailingZeros(pending);
    pending &= pending - 1;
    if (table.retired) {
      long handle = map.handleOf(OpenMap.cast(table.keyAt(slot)));
      visit(map.keyAt(handle), map.valueAt(handle));
    } else {
      visit(table.keyAt(slot), table.valueAt(slot));
    }
  }

  /** Drops slots from the front of the pending ones, up to one whose key is still in the map. */
  private static long skipRemoved(SwissMap<?, ?> map, SwissTable table, int base, long pending) {
    long rest = pending;
    for (; rest != 0; rest &= rest - 1) {
      Object key = table.keyAt(table.firstSlot() + base + Long.numberOfTrailingZeros(rest));
      if (key != null && (!table.retired || map.containsKey(key))) {
        break;
      }
    }
    return rest;
  }

  @Override
  void removeVisited(Object visited) {
    map.removeKey(visited);
  }
}
