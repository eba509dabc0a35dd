package dev.trufflelox.tables;

import static dev.trufflelox.tables.SwissTable.MAX_GROUPS;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * An arena allocator for the tables of a large {@link SwissMap}. A <i>page</i> is a pair of large
 * arrays, and each table is a range of one.
 *
 * <p>With arrays of its own for each of thousands of tables, a lookup would miss the cache on the
 * table and on two array lengths before it reached its group, and each of those on another page of
 * memory. Here the lengths are few, and the control words lie together, as do the table objects.
 */
final class Pages {
  /**
   * Keeps the pause to zero a page short, and the page below the size of a humongous object in G1.
   */
  private static final int MAX_TABLES = 32;

  /** A new page adds at most this fraction of the tables, which bounds the unused room. */
  private static final int SHARE = 16;

  private final int valueOffset;

  /** Table objects, allocated together with the page so that they are adjacent in memory. */
  private final Deque<SwissTable> spareTables = new ArrayDeque<>(0);

  private long[] control = {};
  private @Nullable Object[] cells = {};
  private int nextGroup;
  private int tablesMade;

  Pages(int valueOffset) {
    this.valueOffset = valueOffset;
  }

  /** An empty table of the largest size. */
  SwissTable newTable(int depth) {
    int pageTables = Math.min(MAX_TABLES, Integer.highestOneBit(tablesMade++) / SHARE);
    if (pageTables < 2) {
      return new SwissTable(MAX_GROUPS, valueOffset, depth);
    }
    if (nextGroup == control.length) {
      allocatePage(pageTables);
    }
    SwissTable table = tableIn(control, cells, nextGroup, depth);
    nextGroup += MAX_GROUPS;
    return table;
  }

  private void allocatePage(int tables) {
    long[] newControl = new long[tables * MAX_GROUPS];
    cells = SwissTable.newCells(newControl.length, valueOffset);
    control = newControl;
    nextGroup = 0;
    // A split needs two objects for each new range.
    while (spareTables.size() < 2 * tables) {
      spareTables.add(new SwissTable(control, cells, MAX_GROUPS, valueOffset));
    }
  }

  /**
   * A new table in the old one's range. The old one gets a copy, and the caller overwrites the
   * range.
   */
  SwissTable takeOver(SwissTable old, int depth) {
    SwissTable table = tableIn(old.control, old.cells, old.start, depth);
    old.detach();
    return table;
  }

  /** Gives up the range of a table that outgrows it, so that it keeps no key alive. */
  static void abandon(SwissTable old) {
    @Nullable Object[] shared = old.cells;
    int from = old.firstSlot() << old.valueOffset;
    old.detach();
    Arrays.fill(shared, from, from + old.cells.length, null);
  }

  private SwissTable tableIn(long[] control, @Nullable Object[] cells, int start, int depth) {
    SwissTable table =
        spareTables.isEmpty()
            ? new SwissTable(control, cells, MAX_GROUPS, valueOffset)
            : spareTables.remove();
    table.control = control;
    table.cells = cells;
    table.start = start;
    table.depth = (byte) depth;
    return table;
  }
}
