package dev.trufflelox.tables;

import static dev.trufflelox.tables.SwissTable.MAX_GROUPS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Swiss table, after Abseil and Go: the variant to use when in doubt. A lookup tests eight slots
 * at once, and seldom touches any key but the one it seeks. {@link OpenMap} has the rules that all
 * variants share.
 *
 * <p><b>Growth is bounded.</b> A large map is a directory of tables of at most 1,024 slots, and an
 * insertion grows or splits one table only. So it moves at most 1,024 entries, however large the
 * map is. The bound does not hold for many keys with one hash code, which no split can separate.
 *
 * <p><b>The map may be changed during iteration.</b> An entry removed before it is reached does not
 * appear. An updated one appears with its latest value. An added one may or may not appear. Every
 * other entry appears exactly once.
 *
 * @param <K> the type of keys
 * @param <V> the type of values
 */
public final class SwissMap<K, V extends @Nullable Object> extends OpenMap<K, V> {
  // The directory is extendible hashing. With 2^d elements, it is indexed by a hash's top d bits.
  // A table whose keys have fewer bits in common fills a range of adjacent elements:
  //
  //   00 --> table of depth 2
  //   01 --> table of depth 2
  //   10 --> table of depth 1     When this one is full it splits in two, by the second bit.
  //   11 ----^                    When one of depth d is full, the directory doubles first.
  //
  // Within a table, the hash's low bits drive the probing that Control describes. The tables of
  // a large map are ranges of a few Pages, and TableSplitter moves the entries of one that is full.

  /** Leaves the 14 low bits of a hash to tell keys apart within a table. */
  private static final int MAX_DEPTH = 18;

  /**
   * The mean number of entries for each table of a presized map: so few that tables seldom split.
   */
  private static final int PLANNED_TABLE_SIZE = 768;

  private final byte valueOffset;

  /** The one table of a map that has no directory yet. */
  private SwissTable onlyTable = SwissTable.UNALLOCATED;

  private SwissTable @Nullable [] directory;

  /** Where the directory's tables are. */
  private @Nullable Pages pages;

  /** Shifting a hash by this leaves the bits that index the directory. */
  private byte directoryShift;

  /** Creates an empty map, which allocates its slots on the first insertion. */
  public SwissMap() {
    this(Layout.KEYS_AND_VALUES);
  }

  /**
   * Creates an empty map with room for some entries.
   *
   * @param expectedSize the number of entries to make room for
   * @throws IllegalArgumentException if that is negative or above 402,653,184
   */
  public SwissMap(int expectedSize) {
    this();
    reserve(expectedSize);
  }

  /**
   * Creates a map with the entries of another.
   *
   * @param source the entries, none with a null key
   */
  public SwissMap(Map<? extends K, ? extends V> source) {
    this();
    putAll(source);
  }

  SwissMap(Layout layout) {
    valueOffset = (byte) (layout == Layout.KEYS_ONLY ? 0 : 1);
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    if (key == null) {
      return null;
    }
    int hash = hash(key);
    SwissTable table = tableFor(hash);
    // Sets do not call this, so the value offset is always 1.
    int slot = table.slotOf(key, hash, 1);
    return slot < 0 ? null : cast(table.cells[2 * slot + 1]);
  }

  @Override
  public @Nullable V put(K key, V value) {
    checkKey(key);
    return exchange(addOrFind(key, value, 1), value);
  }

  @Override
  public @Nullable V remove(@Nullable Object key) {
    if (key == null) {
      return null;
    }
    int hash = hash(key);
    SwissTable table = tableFor(hash);
    int slot = table.slotOf(key, hash, 1);
    if (slot < 0) {
      return null;
    }
    V old = cast(table.cells[2 * slot + 1]);
    remove(table, slot, hash, 1);
    return old;
  }

  private SwissTable tableFor(int hash) {
    SwissTable[] tables = directory;
    return tables == null ? onlyTable : tables[hash >>> directoryShift];
  }

  private void setDirectory(SwissTable[] tables) {
    directory = tables;
    directoryShift = (byte) (Integer.numberOfLeadingZeros(tables.length) + 1);
    onlyTable = SwissTable.UNALLOCATED;
  }

  // A handle's low half is the slot. Its high half is the hash, which finds the table, without its
  // lowest bit, so that a handle is never negative.

  private static long handle(int hash, int slot) {
    return slot < 0 ? ABSENT : ((long) (hash >>> 1) << Integer.SIZE) | slot;
  }

  private static int hashAt(long handle) {
    return (int) (handle >>> (Integer.SIZE - 1));
  }

  private SwissTable tableAt(long handle) {
    return tableFor(hashAt(handle));
  }

  @Override
  long handleOf(Object key) {
    int hash = hash(key);
    return handle(hash, tableFor(hash).slotOf(key, hash, valueOffset));
  }

  @Nullable Object keyAt(long handle) {
    return tableAt(handle).keyAt((int) handle);
  }

  @Override
  V valueAt(long handle) {
    return cast(tableAt(handle).valueAt((int) handle));
  }

  @Override
  void setValueAt(long handle, V value) {
    tableAt(handle).setValueAt((int) handle, value);
  }

  @Override
  void removeAt(long handle) {
    remove(tableAt(handle), (int) handle, hashAt(handle), valueOffset);
  }

  private void remove(SwissTable table, int slot, int hash, int valueOffset) {
    countRemoval(table.keyAt(slot));
    table.removeAt(slot, hash, valueOffset);
  }

  @Override
  long addOrFind(K key, V value) {
    return addOrFind(key, value, valueOffset);
  }

  /** The common case is kept small, so that the compiler can inline it. */
  private long addOrFind(K key, V value, int valueOffset) {
    int hash = hashToAdd(key);
    SwissTable table = tableFor(hash);
    if (table == SwissTable.UNALLOCATED) {
      table = new SwissTable(1, valueOffset, 0);
      onlyTable = table;
    }
    if (table.tryAddAtHome(hash, key, value, valueOffset)) {
      size++;
      modCount++;
      return ABSENT;
    }
    return searchOrAdd(table, hash, key, value);
  }

  private long searchOrAdd(SwissTable picked, int hash, K key, V value) {
    int found = picked.search(key, hash);
    if (found >= 0) {
      return handle(hash, found);
    }
    SwissTable table = picked;
    if (table.growthLeft == 0) {
      makeRoom(table, hash);
      table = tableFor(hash);
    }
    int slot = table.add(hash, key, value);
    size++;
    modCount++;
    if (table.isFlooded(hash, slot)) {
      defendAgainstFlood(key);
    }
    return ABSENT;
  }

  /** Makes room: rids a table of its tombstones, or splits it, or doubles it. */
  private void makeRoom(SwissTable full, int hash) {
    int[] hashes = new int[full.slotCount()];
    int live = hashAll(full, hashes);
    int groups = full.groups();
    int splitBit = Integer.MIN_VALUE >>> full.depth;
    if (Control.groupsFor(Capacity.withMargin(live)) <= groups) {
      SwissTable same = successor(full, full.depth);
      TableSplitter.split(full, hashes, 0, same, same);
      redirect(full, hash, same, same);
    } else if (groups >= MAX_GROUPS && canSplit(full, hashes, live, splitBit)) {
      growDirectory(full);
      int depth = full.depth + 1;
      SwissTable high =
          groups == MAX_GROUPS
              ? pages().newTable(depth)
              : new SwissTable(groups, valueOffset, depth);
      SwissTable low = successor(full, depth);
      TableSplitter.split(full, hashes, splitBit, low, high);
      redirect(full, hash, low, high);
    } else {
      SwissTable doubled = new SwissTable(2 * groups, valueOffset, full.depth);
      if (full.sharesArrays()) {
        Pages.abandon(full);
      }
      TableSplitter.split(full, hashes, Control.nextGroupBit(groups), doubled, doubled);
      redirect(full, hash, doubled, doubled);
    }
  }

  /** A table of the same size. If the old one is in a page, the new one takes its range there. */
  private SwissTable successor(SwissTable old, int depth) {
    return old.sharesArrays()
        ? pages().takeOver(old, depth)
        : new SwissTable(old.groups(), valueOffset, depth);
  }

  private Pages pages() {
    if (pages == null) {
      pages = new Pages(valueOffset);
    }
    return pages;
  }

  /** Fills in the hash for each full slot, and returns how many there are. */
  private int hashAll(SwissTable table, int[] hashes) {
    if (table.sharesArrays()) {
      table.prefetchKeys(hashes);
    }
    int count = 0;
    int first = table.firstSlot();
    for (int base = 0; base < hashes.length; base += Long.SIZE) {
      long bits = Control.fullSlots(table.control, first + base);
      count += Long.bitCount(bits);
      for (; bits != 0; bits &= bits - 1) {
        int slot = base + Long.numberOfTrailingZeros(bits);
        hashes[slot] = hash(cast(table.keyAt(first + slot)));
      }
    }
    return count;
  }

  /** False if a split would be lopsided, or would make the directory larger than the map. */
  private boolean canSplit(SwissTable table, int[] hashes, int live, int bit) {
    int high = 0;
    for (int hash : hashes) {
      high += Integer.bitCount(hash & bit);
    }
    return Math.min(high, live - high) >= live / 8
        && table.depth < MAX_DEPTH
        && (2 << table.depth) <= size;
  }

  /** Makes the directory large enough for the table's range in it to be halved. */
  private void growDirectory(SwissTable table) {
    SwissTable[] tables = directory == null ? new SwissTable[] {table} : directory;
    if (tables.length == 1 << table.depth) {
      SwissTable[] doubled = new SwissTable[tables.length * 2];
      for (int i = 0; i < doubled.length; i++) {
        doubled[i] = tables[i / 2];
      }
      setDirectory(doubled);
    }
  }

  /** Points the two halves of a table's range in the directory at new tables. */
  private void redirect(SwissTable old, int hash, SwissTable low, SwissTable high) {
    SwissTable[] tables = directory;
    if (tables == null) {
      onlyTable = low;
    } else {
      int span = tables.length >>> old.depth;
      int start = (hash >>> directoryShift) & -span;
      Arrays.fill(tables, start, start + span / 2, low);
      Arrays.fill(tables, start + span / 2, start + span, high);
    }
    old.retire();
  }

  @Override
  boolean isAllocated() {
    return directory != null || onlyTable != SwissTable.UNALLOCATED;
  }

  @Override
  void allocateFor(int expectedSize) {
    if (expectedSize <= Control.maxLoad(MAX_GROUPS)) {
      onlyTable = new SwissTable(Control.groupsFor(expectedSize), valueOffset, 0);
      return;
    }
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros((expectedSize - 1) / PLANNED_TABLE_SIZE);
    int depth = Math.min(bits, MAX_DEPTH);
    SwissTable[] tables = new SwissTable[1 << depth];
    for (int i = 0; i < tables.length; i++) {
      tables[i] = pages().newTable(depth);
    }
    setDirectory(tables);
  }

  @Override
  void release() {
    onlyTable.retire();
    if (directory != null) {
      for (SwissTable table : directory) {
        table.retire();
      }
    }
    onlyTable = SwissTable.UNALLOCATED;
    directory = null;
    pages = null;
  }

  @Override
  void rehash() {
    List<SwissTable> oldTables = tables();
    int count = size;
    release();
    size = 0;
    allocateFor(count);
    for (SwissTable table : oldTables) {
      for (int slot = table.firstSlot(); slot < table.endSlot(); slot++) {
        if (table.keyAt(slot) != null) {
          addOrFind(cast(table.keyAt(slot)), cast(table.valueAt(slot)));
        }
      }
    }
  }

  @Override
  AbstractCursor<K, V> newCursor() {
    return new SwissCursor<>(this, tableFor(0), directory);
  }

  /** Each table once, in the order of the directory. */
  List<SwissTable> tables() {
    List<SwissTable> result = new ArrayList<>();
    if (directory != null) {
      for (int i = 0; i < directory.length; i += directory.length >>> directory[i].depth) {
        result.add(directory[i]);
      }
    } else if (isAllocated()) {
      result.add(onlyTable);
    }
    return result;
  }

  @Override
  void addStatsTo(StatsBuilder stats) {
    for (SwissTable table : tables()) {
      long[] words = table.words();
      stats.addSlots(table.slotCount(), Control.countDeleted(words));
      for (int slot = 0; slot < table.slotCount(); slot++) {
        if (Control.isFull(words, slot)) {
          Object key = cast(table.keyAt(table.firstSlot() + slot));
          stats.addKey(Control.probeLength(words, hash(key), slot));
        }
      }
    }
  }

  @Override
  List<@Nullable Object> slots() {
    List<@Nullable Object> slots = new ArrayList<>();
    for (SwissTable table : tables()) {
      for (int slot = table.firstSlot(); slot < table.endSlot(); slot++) {
        slots.add(table.keyAt(slot));
      }
    }
    return slots;
  }
}
