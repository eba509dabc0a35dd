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
 * map is. Keys whose hash codes collide in bulk are exempt.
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
  // Within a table, the hash's low bits drive the probing that Control describes.

  /** Leaves the 14 low bits of a hash to tell keys apart within a table. */
  private static final int MAX_DEPTH = 18;

  /** What a presized table expects. Chance seldom adds enough to make it split. */
  private static final int PLANNED_TABLE_SIZE = 768;

  private final byte valueOffset;

  /** The one table of a map that has no directory yet. */
  private SwissTable onlyTable = SwissTable.UNALLOCATED;

  private SwissTable @Nullable [] directory;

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
    // Sets do not come here, so the layout is a constant.
    int slot = table.slotOf(key, hash, 1);
    return slot < 0 ? null : cast(table.cells[2 * slot + 1]);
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
    V old = cast(table.valueAt(slot));
    remove(table, slot, hash);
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

  // A place is a slot, with all but the lowest bit of the hash above it.

  private static long place(int hash, int slot) {
    return slot < 0 ? ABSENT : ((long) (hash >>> 1) << Integer.SIZE) | slot;
  }

  private static int hashAt(long place) {
    return (int) (place >>> (Integer.SIZE - 1));
  }

  private SwissTable tableAt(long place) {
    return tableFor(hashAt(place));
  }

  @Override
  long placeOf(Object key) {
    int hash = hash(key);
    return place(hash, tableFor(hash).slotOf(key, hash, valueOffset));
  }

  @Nullable Object keyAt(long place) {
    return tableAt(place).keyAt((int) place);
  }

  @Override
  V valueAt(long place) {
    return cast(tableAt(place).valueAt((int) place));
  }

  @Override
  void setValueAt(long place, V value) {
    tableAt(place).setValueAt((int) place, value);
  }

  @Override
  void removeAt(long place) {
    remove(tableAt(place), (int) place, hashAt(place));
  }

  private void remove(SwissTable table, int slot, int hash) {
    countRemoval(table.keyAt(slot));
    table.removeAt(slot, hash);
  }

  @Override
  long addOrFind(K key, V value) {
    int hash = hashToAdd(key);
    SwissTable table = tableFor(hash);
    if (table.tryAddAtHome(hash, key, value)) {
      size++;
      changes++;
      return ABSENT;
    }
    int found = table.slotOf(key, hash, valueOffset);
    if (found < 0) {
      add(table.growthLeft == 0 ? makeRoom(table, hash) : table, hash, key, value);
    }
    return place(hash, found);
  }

  private void add(SwissTable table, int hash, K key, V value) {
    int slot = table.add(hash, key, value);
    size++;
    changes++;
    if (Control.isFlooded(table.control, hash, slot)) {
      defendAgainstFlood(key);
    }
  }

  /** Replaces a table that has no growth left, and returns the table that the hash now picks. */
  private SwissTable makeRoom(SwissTable full, int hash) {
    if (full == SwissTable.UNALLOCATED) {
      onlyTable = new SwissTable(1, valueOffset, 0);
      return onlyTable;
    }
    int live = Control.countFull(full.control);
    int[] slots = new int[live];
    int[] hashes = new int[live];
    hashAll(full, slots, hashes);

    int groups = Math.max(full.control.length, Control.groupsFor(Capacity.withMargin(live)));
    boolean split = groups > Math.max(full.control.length, MAX_GROUPS) && canSplit(full, hashes);
    int depth = full.depth + (split ? 1 : 0);
    SwissTable low = new SwissTable(split ? full.control.length : groups, valueOffset, depth);
    SwissTable high = split ? new SwissTable(full.control.length, valueOffset, depth) : low;
    move(full, slots, hashes, new SwissTable[] {low, high});
    replace(full, hash, low, high);
    return tableFor(hash);
  }

  /**
   * Moves a table's entries to its successors, which are no smaller. An entry in its first group
   * keeps its position within the group, where no other can claim it, and so needs no probe.
   */
  private static void move(SwissTable from, int[] slots, int[] hashes, SwissTable[] halves) {
    int displaced = 0;
    for (int i = 0; i < slots.length; i++) {
      int slot = slots[i];
      int hash = hashes[i];
      if (Control.isInFirstGroup(from.control, hash, slot)) {
        SwissTable to = halves[halfOf(hash, from)];
        int newSlot = (Control.firstGroup(to.control, hash) << 3) + (slot & 7);
        to.addAt(newSlot, hash, from.keyAt(slot), from.valueAt(slot));
      } else {
        slots[displaced] = slot;
        hashes[displaced++] = hash;
      }
    }
    for (int i = 0; i < displaced; i++) {
      halves[halfOf(hashes[i], from)].add(hashes[i], from.keyAt(slots[i]), from.valueAt(slots[i]));
    }
  }

  /** A loop of its own, so that the processor can fetch many keys at once. */
  private void hashAll(SwissTable table, int[] slots, int[] hashes) {
    int count = 0;
    for (int base = 0; base < table.slotCount(); base += Long.SIZE) {
      for (long bits = Control.fullSlots(table.control, base); bits != 0; bits &= bits - 1) {
        int slot = base + Long.numberOfTrailingZeros(bits);
        slots[count] = slot;
        hashes[count++] = hash(cast(table.keyAt(slot)));
      }
    }
  }

  /** The first bit of the hash that the table's keys need not have in common. */
  private static int halfOf(int hash, SwissTable table) {
    return (hash << table.depth) >>> (Integer.SIZE - 1);
  }

  /** Refuses a split that would free little room, or let the directory outgrow the entries. */
  private boolean canSplit(SwissTable table, int[] hashes) {
    int high = 0;
    for (int hash : hashes) {
      high += halfOf(hash, table);
    }
    return Math.min(high, hashes.length - high) >= hashes.length / 8
        && table.depth < MAX_DEPTH
        && (2 << table.depth) <= size;
  }

  /** Points the two halves of a table's range in the directory at new tables. */
  private void replace(SwissTable old, int hash, SwissTable low, SwissTable high) {
    if (low.depth == 0) {
      onlyTable = low;
    } else {
      SwissTable[] tables = directory == null ? new SwissTable[] {old} : directory;
      if (tables.length < 1 << low.depth) {
        tables = doubled(tables);
      }
      setDirectory(tables);
      int span = tables.length >>> old.depth;
      int start = (hash >>> directoryShift) & -span;
      Arrays.fill(tables, start, start + span / 2, low);
      Arrays.fill(tables, start + span / 2, start + span, high);
    }
    old.retire();
  }

  private static SwissTable[] doubled(SwissTable[] tables) {
    SwissTable[] result = new SwissTable[tables.length * 2];
    for (int i = 0; i < result.length; i++) {
      result[i] = tables[i / 2];
    }
    return result;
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
      tables[i] = new SwissTable(MAX_GROUPS, valueOffset, depth);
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
  }

  @Override
  void rehash() {
    List<SwissTable> oldTables = tables();
    int count = size;
    release();
    size = 0;
    allocateFor(count);
    for (SwissTable table : oldTables) {
      for (int slot = 0; slot < table.slotCount(); slot++) {
        if (table.keyAt(slot) != null) {
          addOrFind(cast(table.keyAt(slot)), cast(table.valueAt(slot)));
        }
      }
    }
  }

  @Override
  Walk<K, V> walk() {
    return new SwissWalk<>(this, tableFor(0), directory);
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
  void count(Census census) {
    for (SwissTable table : tables()) {
      census.addSlots(table.slotCount(), Control.countDeleted(table.control));
      for (int slot = 0; slot < table.slotCount(); slot++) {
        if (Control.isFull(table.control, slot)) {
          census.addKey(Control.probeLength(table.control, hash(cast(table.keyAt(slot))), slot));
        }
      }
    }
  }

  @Override
  List<@Nullable Object> slots() {
    List<@Nullable Object> slots = new ArrayList<>();
    for (SwissTable table : tables()) {
      for (int slot = 0; slot < table.slotCount(); slot++) {
        slots.add(table.keyAt(slot));
      }
    }
    return slots;
  }
}
