package dev.trufflelox.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A map that keeps insertion order: its entries lie in a dense array, and a Swiss table holds their
 * positions. Putting a key again leaves it where it is. {@link OpenMap} has the rules that all
 * variants share. Unlike {@link SwissMap}, it grows in one step, and it shrinks as it is emptied.
 *
 * <p><b>The map may be changed during iteration.</b> An entry removed before it is reached does not
 * appear. An updated one appears with its latest value. An added one appears in its turn, also
 * after {@link #clear}.
 *
 * @param <K> the type of keys
 * @param <V> the type of values
 */
public final class OrderedSwissMap<K, V extends @Nullable Object> extends OpenMap<K, V> {
  // An insertion appends to the cells, and a removal leaves a hole. When the cells run out, a
  // rebuild closes the holes. There are only as many cells as the Swiss table may hold keys, so
  // that table never fills first.

  private static final long[] NO_CONTROL = new long[1];
  private static final int[] NO_POSITIONS = new int[0];
  private static final @Nullable Object[] NO_CELLS = new Object[0];

  /** Removals shrink the map once this many positions are in use for each entry. */
  private static final int SPARSE = 16;

  private static final int CHURN_ROOM = 24;

  /** 1 in a map and 0 in a set: how far a value is from its key, and log2 of an entry's cells. */
  private final byte valueOffset;

  private long[] control = NO_CONTROL;

  /** For each full slot, the position of its entry. */
  private int[] positions = NO_POSITIONS;

  private @Nullable Object[] cells = NO_CELLS;

  /** The position of the oldest entry, so that using the map as a queue is not quadratic. */
  private int start;

  /** The position of the next insertion. */
  private int end;

  private SerialNumbers serials = SerialNumbers.POSITIONS;

  /** Creates an empty map, which allocates its slots on the first insertion. */
  public OrderedSwissMap() {
    this(Layout.KEYS_AND_VALUES);
  }

  /**
   * Creates an empty map with room for some entries.
   *
   * @param expectedSize the number of entries to make room for
   * @throws IllegalArgumentException if that is negative or above 402,653,184
   */
  public OrderedSwissMap(int expectedSize) {
    this();
    reserve(expectedSize);
  }

  /**
   * Creates a map with the entries of another.
   *
   * @param source the entries, none with a null key
   */
  public OrderedSwissMap(Map<? extends K, ? extends V> source) {
    this();
    putAll(source);
  }

  OrderedSwissMap(Layout layout) {
    valueOffset = (byte) (layout == Layout.KEYS_ONLY ? 0 : 1);
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    int slot = key == null ? ABSENT : slotOf(key, hash(key));
    return slot < 0 ? null : valueAt(slot);
  }

  @Override
  public @Nullable V put(K key, V value) {
    checkKey(key);
    long slot = addOrFind(key, value);
    if (slot < 0) {
      return null;
    }
    int cell = valueCell(positions[(int) slot]);
    V old = cast(cells[cell]);
    cells[cell] = value;
    return old;
  }

  @Override
  long handleOf(Object key) {
    return slotOf(key, hash(key));
  }

  private int slotOf(Object key, int hash) {
    long[] control = this.control;
    int group = Control.firstGroup(control, hash);
    for (int step = 1; ; step++) {
      long word = control[group];
      for (long match = Control.match(word, hash);
          match != 0;
          match = Control.withoutFirst(match)) {
        int slot = Control.firstSlotWithoutBranches(group, match);
        if (Keys.same(key, keyIn(positions[slot]))) {
          return slot;
        }
      }
      if (Control.endsProbe(control, word, step)) {
        return ABSENT;
      }
      group = Control.nextGroup(control, group, step);
    }
  }

  private @Nullable Object keyIn(int position) {
    return cells[position << valueOffset];
  }

  private int valueCell(int position) {
    return (position << valueOffset) + valueOffset;
  }

  private void set(int position, @Nullable Object key, @Nullable Object value) {
    cells[position << valueOffset] = key;
    cells[valueCell(position)] = value;
  }

  @Override
  V valueAt(long handle) {
    return cast(cells[valueCell(positions[(int) handle])]);
  }

  @Override
  void setValueAt(long handle, V value) {
    cells[valueCell(positions[(int) handle])] = value;
  }

  @Override
  long addOrFind(K key, V value) {
    int hash = hashToAdd(key);
    int found = slotOf(key, hash);
    if (found >= 0) {
      return found;
    }
    if (end << valueOffset == cells.length) {
      rehash();
    }
    int slot = index(hash, end);
    set(end++, key, value);
    size++;
    modCount++;
    if (!Control.isInFirstGroup(control, hash, slot) && Control.isFlooded(control, hash, slot)) {
      defendAgainstFlood(key);
    }
    return ABSENT;
  }

  private int index(int hash, int position) {
    int slot = Control.freeSlot(control, hash);
    Control.fill(control, slot, hash);
    positions[slot] = position;
    return slot;
  }

  @Override
  void removeAt(long handle) {
    int position = positions[(int) handle];
    countRemoval(keyIn(position));
    Control.erase(control, (int) handle);
    set(position, null, null);
    while (start < end && keyIn(start) == null) {
      start++;
    }
    if (end / SPARSE > size + CHURN_ROOM) {
      rehash();
    }
  }

  @Override
  void rehash() {
    // A map that has had removals is likely to have more, so put off its next compaction.
    rebuild(Control.groupsFor(end > size ? 2L * size + CHURN_ROOM : Capacity.withMargin(size)));
  }

  /** Closes the holes and builds the index anew. */
  private void rebuild(int groups) {
    // Allocating comes first, so that running out of memory leaves the map as it was.
    boolean sameSize = isAllocated() && groups == control.length;
    long[] newControl = sameSize ? control : new long[groups];
    int[] newPositions = sameSize ? positions : new int[groups * Control.GROUP_SLOTS];
    @Nullable Object[] newCells =
        sameSize ? cells : new Object[Control.maxLoad(groups) << valueOffset];
    if (end > size) {
      closeHoles();
    }
    if (sameSize) {
      Arrays.fill(control, 0);
    } else {
      System.arraycopy(cells, 0, newCells, 0, size << valueOffset);
    }
    control = newControl;
    positions = newPositions;
    cells = newCells;
    for (int position = 0; position < size; position++) {
      index(hash(cast(keyIn(position))), position);
    }
  }

  private void closeHoles() {
    long[] survivors = new long[size];
    SerialNumbers next = serials.keeping(survivors, end);
    int kept = 0;
    for (int position = start; position < end; position++) {
      Object key = keyIn(position);
      if (key != null) {
        survivors[kept] = serials.at(position);
        set(kept++, key, cells[valueCell(position)]);
      }
    }
    Arrays.fill(cells, size << valueOffset, end << valueOffset, null);
    serials = next;
    start = 0;
    end = size;
  }

  @Override
  boolean isAllocated() {
    return cells != NO_CELLS;
  }

  @Override
  void allocateFor(int expectedSize) {
    rebuild(Control.groupsFor(expectedSize));
  }

  @Override
  void release() {
    serials = serials.keepingNone(end);
    start = 0;
    end = 0;
    control = NO_CONTROL;
    positions = NO_POSITIONS;
    cells = NO_CELLS;
  }

  @Override
  AbstractCursor<K, V> newCursor() {
    return new OrderedCursor();
  }

  private final class OrderedCursor extends AbstractCursor<K, V> {
    private int position = start;

    /** The lowest serial number that has not been visited. */
    private long serial;

    /** The position is valid while the map still has this numbering: a compaction replaces it. */
    private SerialNumbers serialsSeen = serials;

    @Override
    boolean hasNext() {
      if (serialsSeen != serials) {
        serialsSeen = serials;
        position = serials.positionOf(serial);
      }
      for (; position < end; position++) {
        if (keyIn(position) != null) {
          return true;
        }
      }
      return false;
    }

    @Override
    void next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      visit(keyIn(position), cells[valueCell(position)]);
      serial = serials.at(position++) + 1;
    }

    @Override
    void removeVisited(Object visited) {
      removeKey(visited);
    }
  }

  @Override
  void addStatsTo(StatsBuilder stats) {
    stats.addSlots(positions.length, Control.countDeleted(control));
    for (int slot = 0; slot < positions.length; slot++) {
      if (Control.isFull(control, slot)) {
        stats.addKey(Control.probeLength(control, hash(cast(keyIn(positions[slot]))), slot));
      }
    }
  }

  @Override
  List<@Nullable Object> slots() {
    List<@Nullable Object> slots = new ArrayList<>();
    for (int slot = 0; slot < positions.length; slot++) {
      slots.add(Control.isFull(control, slot) ? keyIn(positions[slot]) : null);
    }
    return slots;
  }
}
