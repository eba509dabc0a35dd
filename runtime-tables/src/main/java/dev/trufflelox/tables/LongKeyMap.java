package dev.trufflelox.tables;

import java.util.ConcurrentModificationException;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A Swiss table with unboxed {@code long} keys: what {@link LongLongMap}, {@link LongDoubleMap} and
 * {@link LongObjectMap} have in common. Every {@code long} can be a key, and so every {@code int}.
 *
 * <ul>
 *   <li>All 64 bits of a key are hashed, under a salt for each map. So no set of keys collides in
 *       every map, and the order of iteration differs from map to map and from run to run.
 *   <li>It grows in one step, as {@link java.util.HashMap} does, and holds up to 201,326,592 keys.
 *   <li>Values may be changed during iteration. Adding or removing a key makes it fail fast.
 *   <li>Any number of threads may read a safely published map that nobody writes.
 * </ul>
 */
public abstract sealed class LongKeyMap permits LongLongMap, LongDoubleMap, LongObjectMap {
  // The hash is multiply-shift (Dietzfelbinger): the top bits of the key times a random odd salt.
  // That is as cheap as a hash can be, and no set of keys collides under most salts. A few salts do
  // crowd a given set, though. So the map counts its extra probes, the full groups that insertions
  // have to pass. Too many of them trigger a rebuild with a new salt.

  private static final int LOAD_EIGHTHS = 6;

  /** The limit. Filling a table with random keys takes about a quarter of it. */
  private static final int EXTRA_PROBES_PER_GROUP = 2;

  /** The hash has 25 bits left to pick a group, after the 7 of the control byte. */
  private static final int MAX_GROUPS = 1 << 25;

  private static final int MAX_SIZE = MAX_GROUPS * LOAD_EIGHTHS;

  private static final @Nullable Object[] NO_OBJECTS = new Object[0];

  /** Where a map keeps its values. The constants are log2 of a slot's cells. */
  static final int VALUES_IN_OBJECTS = 0;

  static final int VALUES_IN_CELLS = 1;

  private long[] control;

  /** Each key, and next to it a value that is a number, on the same cache line. */
  long[] cells;

  /** By slot, the values that are objects. */
  @Nullable Object[] objects;

  /** See {@link OverflowCounts}. */
  private byte @Nullable [] overflows;

  private long salt = Keys.randomSalt();

  /** Shifting the product by this leaves the bits that pick a group and a control byte. */
  private int hashShift;

  private int size;
  private int extraProbes;

  /** How many more empty slots may be filled before a rebuild. */
  private int growthLeft;

  /** Counts the insertions and removals. */
  private int modCount;

  LongKeyMap(int expectedSize) {
    Capacity.checkExpected(expectedSize, MAX_SIZE);
    allocate(groupsFor(expectedSize));
  }

  /** One of the two constants. A subclass is final, so the compiler folds this into its code. */
  abstract int cellShift();

  abstract @Nullable Object boxedValueAt(int slot);

  /** Makes the layout of an empty map repeatable, for tests. */
  final void fixSalt(long fixedSalt) {
    salt = fixedSalt | 1;
  }

  private int hash(long key) {
    return (int) ((key * salt) >>> hashShift);
  }

  final long keyAt(int slot) {
    return cells[slot << cellShift()];
  }

  /** The key's slot, or a negative number. */
  final int slotOf(long key) {
    long[] control = this.control;
    int hash = hash(key);
    int group = Control.firstGroup(control, hash);
    for (int step = 1; ; step++) {
      long word = control[group];
      for (long match = Control.match(word, hash);
          match != 0;
          match = Control.withoutFirst(match)) {
        int slot = Control.firstSlot(group, match);
        if (keyAt(slot) == key) {
          return slot;
        }
      }
      if (Control.endsProbe(control, word, step)) {
        return OpenMap.ABSENT;
      }
      group = Control.nextGroup(control, group, step);
    }
  }

  /** The key's slot. If it was absent it is added, with a value of zero or null. */
  final int slotFor(long key) {
    int hash = hash(key);
    long[] control = this.control;
    int group = Control.firstGroup(control, hash);
    long word = control[group];
    long match = Control.match(word, hash);
    if (match == 0) {
      long empty = Control.matchEmpty(word);
      if (empty != 0 && growthLeft != 0) {
        control[group] = Control.fillFirst(word, empty, hash);
        growthLeft--;
        return occupy(Control.firstSlot(group, empty), key);
      }
    } else if (keyAt(Control.firstSlot(group, match)) == key) {
      return Control.firstSlot(group, match);
    }
    return searchOrAdd(key);
  }

  private int searchOrAdd(long key) {
    int found = slotOf(key);
    if (found >= 0) {
      return found;
    }
    if (growthLeft == 0) {
      grow();
    } else if (extraProbes > EXTRA_PROBES_PER_GROUP * control.length) {
      rebuild(control.length);
    }
    int slot = freeSlot(hash(key));
    growthLeft -= Control.isDeleted(control, slot) ? 0 : 1;
    Control.fill(control, slot, hash(key));
    return occupy(slot, key);
  }

  private int freeSlot(int hash) {
    if (overflows == null) {
      overflows = new byte[control.length];
    }
    int slot = OverflowCounts.freeSlot(overflows, control, Control.firstGroup(control, hash));
    extraProbes += Control.probeLength(control, hash, slot);
    return slot;
  }

  private int occupy(int slot, long key) {
    cells[slot << cellShift()] = key;
    size++;
    modCount++;
    return slot;
  }

  private static int groupsFor(long entries) {
    return entries <= Control.GROUP_SLOTS
        ? 1
        : Capacity.forEntries(entries, LOAD_EIGHTHS) / Control.GROUP_SLOTS;
  }

  /** The capacity follows the live keys, so a table of tombstones may also shrink. */
  private void grow() {
    if (size == MAX_SIZE) {
      throw new IllegalStateException("A map can't have more than " + MAX_SIZE + " keys.");
    }
    rebuild(groupsFor(Math.min(Capacity.withMargin(size), MAX_SIZE)));
  }

  private void allocate(int groups) {
    // Allocating comes first, so that running out of memory leaves the map as it was.
    int slots = groups * Control.GROUP_SLOTS;
    long[] newControl = new long[groups];
    long[] newCells = new long[slots << cellShift()];
    objects = cellShift() == VALUES_IN_OBJECTS ? new Object[slots] : NO_OBJECTS;
    cells = newCells;
    control = newControl;
    hashShift = Long.SIZE - Integer.numberOfTrailingZeros(Control.nextGroupBit(groups));
    growthLeft = (groups == 1 ? Control.GROUP_SLOTS : groups * LOAD_EIGHTHS) - size;
    overflows = null;
    extraProbes = 0;
  }

  /**
   * Doubling divides group g between 2g and 2g + 1. A key that was in its first group keeps its
   * position within the group, where no other can claim it, and so needs no probe. The displaced
   * keys are inserted afterwards.
   */
  private void rebuild(int groups) {
    long[] oldControl = control;
    long[] oldCells = cells;
    @Nullable Object[] oldObjects = objects;
    long[] displaced = new long[(oldControl.length + 7) / 8];
    allocate(groups);
    if (groups <= oldControl.length) {
      salt = Keys.nextSalt(salt);
    }
    for (int block = 0; block < displaced.length; block++) {
      long bits = Control.fullSlots(oldControl, block * Long.SIZE);
      for (; bits != 0; bits &= bits - 1) {
        int from = block * Long.SIZE + Long.numberOfTrailingZeros(bits);
        int hash = hash(oldCells[from << cellShift()]);
        int group = Control.firstGroup(control, hash);
        if (group >>> 1 == from >>> 3) {
          move(oldCells, oldObjects, from, (group << 3) + (from & 7), hash);
        } else {
          displaced[block] |= Long.lowestOneBit(bits);
        }
      }
    }
    for (int block = 0; block < displaced.length; block++) {
      for (long bits = displaced[block]; bits != 0; bits &= bits - 1) {
        int from = block * Long.SIZE + Long.numberOfTrailingZeros(bits);
        int hash = hash(oldCells[from << cellShift()]);
        move(oldCells, oldObjects, from, freeSlot(hash), hash);
      }
    }
  }

  private void move(long[] oldCells, @Nullable Object[] oldObjects, int from, int to, int hash) {
    Control.fillEmpty(control, to, hash);
    cells[to << cellShift()] = oldCells[from << cellShift()];
    if (cellShift() == VALUES_IN_OBJECTS) {
      objects[to] = oldObjects[from];
    } else {
      cells[2 * to + 1] = oldCells[2 * from + 1];
    }
  }

  private int slotCount() {
    return cells.length >>> cellShift();
  }

  private void removeAt(int slot, int hash) {
    growthLeft += OverflowCounts.erase(overflows, control, Control.firstGroup(control, hash), slot);
    if (cellShift() == VALUES_IN_OBJECTS) {
      objects[slot] = null;
    } else {
      cells[2 * slot + 1] = 0;
    }
    size--;
    modCount++;
  }

  final void forEachSlot(IntConsumer action) {
    int expectedModCount = modCount;
    for (int base = 0; base < slotCount(); base += Long.SIZE) {
      for (long bits = Control.fullSlots(control, base); bits != 0; bits &= bits - 1) {
        action.accept(base + Long.numberOfTrailingZeros(bits));
        if (modCount != expectedModCount) {
          throw new ConcurrentModificationException();
        }
      }
    }
  }

  /**
   * Counts the keys.
   *
   * @return their number
   */
  public final int size() {
    return size;
  }

  /**
   * Tells whether there are no keys.
   *
   * @return true if the size is 0
   */
  public final boolean isEmpty() {
    return size == 0;
  }

  /**
   * Looks for a key.
   *
   * @param key the key
   * @return whether the map has it
   */
  public final boolean containsKey(long key) {
    return slotOf(key) >= 0;
  }

  /**
   * Removes a key and its value.
   *
   * @param key the key
   * @return whether the map had it
   */
  public final boolean remove(long key) {
    int slot = slotOf(key);
    if (slot >= 0) {
      removeAt(slot, hash(key));
    }
    return slot >= 0;
  }

  /** Removes every key, and gives the storage back. */
  public final void clear() {
    size = 0;
    allocate(1);
    modCount++;
    salt = Keys.nextSalt(salt);
  }

  /**
   * Copies the keys, for a loop that adds or removes some.
   *
   * @return a new array, in the order of iteration
   */
  public final long[] keys() {
    long[] keys = new long[size];
    int[] count = {0};
    forEachSlot(slot -> keys[count[0]++] = keyAt(slot));
    return keys;
  }

  /**
   * Examines every slot, in time that grows with the capacity.
   *
   * @return the capacity, load, tombstones and probe lengths
   */
  public final TableStats stats() {
    StatsBuilder stats = new StatsBuilder();
    stats.addSlots(slotCount(), Control.countDeleted(control));
    forEachSlot(slot -> stats.addKey(Control.probeLength(control, hash(keyAt(slot)), slot)));
    return stats.toStats(false);
  }

  private Map<Long, @Nullable Object> boxed() {
    Map<Long, @Nullable Object> boxed = new OrderedSwissMap<>(size);
    forEachSlot(slot -> boxed.put(keyAt(slot), boxedValueAt(slot)));
    return boxed;
  }

  /** Returns whether the other is a map of the same class, whose boxed entries would be equal. */
  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof LongKeyMap that
        && getClass().isInstance(that)
        && size == that.size
        && boxed().equals(that.boxed());
  }

  /** Returns the hash code of a {@link Map} of the boxed entries. */
  @Override
  public final int hashCode() {
    return boxed().hashCode();
  }

  /** Returns the entries as a {@link Map} prints them. */
  @Override
  public final String toString() {
    return boxed().toString();
  }
}
