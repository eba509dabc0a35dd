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
 *   <li>It grows in one step, as {@link java.util.HashMap} does, and holds about 200 million keys.
 *   <li>Values may be changed during iteration. Adding or removing a key makes it fail fast.
 *   <li>Any number of threads may read a safely published map that nobody writes.
 * </ul>
 */
public abstract sealed class LongKeyMap permits LongLongMap, LongDoubleMap, LongObjectMap {
  /** The hash has bits to choose among this many. */
  private static final int MAX_GROUPS = 1 << 25;

  private static final int MAX_EXPECTED_SIZE = MAX_GROUPS * 7 / 4 * 3;

  // Shared by all empty maps. They have no room, so they are replaced before they would be written.
  private static final long[] NO_CONTROL = new long[1];
  private static final long[] NO_CELLS = new long[0];
  private static final @Nullable Object[] NO_OBJECTS = new Object[0];

  /** Where a map keeps its values. The constants are log2 of a slot's cells. */
  static final int VALUES_IN_OBJECTS = 0;

  static final int VALUES_IN_CELLS = 1;

  private long[] control = NO_CONTROL;

  /** Each key, and next to it a value that is a number, on the same cache line. */
  long[] cells = NO_CELLS;

  /** By slot, the values that are objects. */
  @Nullable Object[] objects = NO_OBJECTS;

  private long salt = Keys.randomSalt();
  private int size;

  /** How many more empty slots may be filled before a rebuild. */
  private int growthLeft;

  /** Counts the insertions and removals. */
  private int changes;

  LongKeyMap(int expectedSize) {
    Capacity.checkExpected(expectedSize, MAX_EXPECTED_SIZE);
    if (expectedSize > 0) {
      rebuild(Control.groupsFor(expectedSize));
    }
  }

  /** One of the two constants. A subclass is final, so the compiler folds this into its code. */
  abstract int cellShift();

  abstract @Nullable Object boxedValueAt(int slot);

  /** Makes the layout of an empty map repeatable, for tests. */
  final void fixSalt(long fixedSalt) {
    salt = fixedSalt | 1;
  }

  private int hash(long key) {
    return Keys.spreadLong(key, salt);
  }

  final long keyAt(int slot) {
    return cells[slot << cellShift()];
  }

  /** The key's slot, or a negative number. */
  final int slotOf(long key) {
    return slotOf(key, hash(key));
  }

  /** Answers from the first group and the first candidate, where nearly every lookup ends. */
  private int slotOf(long key, int hash) {
    long[] control = this.control;
    int group = Control.firstGroup(control, hash);
    long word = control[group];
    long match = Control.match(word, hash);
    if (match != 0) {
      int slot = Control.firstSlot(group, match);
      if (keyAt(slot) == key) {
        return slot;
      }
    } else if (Control.matchEmpty(word) != 0) {
      return OpenMap.ABSENT;
    }
    return search(key, hash);
  }

  private int search(long key, int hash) {
    int group = Control.firstGroup(control, hash);
    for (int step = 1; ; step++) {
      long word = control[group];
      long match = Control.match(word, hash);
      for (; match != 0; match = Control.withoutFirst(match)) {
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
    long empty = Control.matchEmpty(word);
    if (Control.match(word, hash) == 0 && empty != 0 && growthLeft != 0) {
      control[group] = Control.fillFirst(word, empty, hash);
      growthLeft--;
      return occupy(Control.firstSlot(group, empty), key);
    }
    int slot = slotOf(key, hash);
    return slot >= 0 ? slot : add(key);
  }

  private int add(long key) {
    if (growthLeft == 0) {
      rebuild(Control.groupsFor(Capacity.withMargin(size)));
    }
    int hash = hash(key);
    int slot = Control.freeSlot(control, hash);
    growthLeft -= Control.isDeleted(control, slot) ? 0 : 1;
    Control.fill(control, slot, hash);
    return occupy(slot, key);
  }

  private int occupy(int slot, long key) {
    cells[slot << cellShift()] = key;
    size++;
    changes++;
    return slot;
  }

  /** Drops the tombstones. The capacity follows the live keys, so it may also shrink. */
  private void rebuild(int groups) {
    if (groups > MAX_GROUPS) {
      throw new IllegalStateException("The map is full, with " + size + " keys.");
    }
    int shift = cellShift();
    int slots = groups * Control.GROUP_SLOTS;
    long[] newControl = new long[groups];
    long[] newCells = new long[slots << shift];
    @Nullable Object[] newObjects = shift == VALUES_IN_OBJECTS ? new Object[slots] : NO_OBJECTS;
    if (groups < control.length) {
      // Keys that came back in the order of the larger table would pile up in this one.
      salt = Keys.nextSalt(salt);
    }
    for (int base = 0; base < slotCount(); base += Long.SIZE) {
      for (long bits = Control.fullSlots(control, base); bits != 0; bits &= bits - 1) {
        int from = base + Long.numberOfTrailingZeros(bits);
        long key = cells[from << shift];
        int to = Control.fillEmpty(newControl, hash(key));
        newCells[to << shift] = key;
        if (shift == VALUES_IN_OBJECTS) {
          newObjects[to] = objects[from];
        } else {
          newCells[2 * to + 1] = cells[2 * from + 1];
        }
      }
    }
    control = newControl;
    cells = newCells;
    objects = newObjects;
    growthLeft = Control.maxLoad(groups) - size;
  }

  private int slotCount() {
    return cells.length >>> cellShift();
  }

  private void removeAt(int slot) {
    growthLeft += Control.erase(control, slot) ? 1 : 0;
    if (cellShift() == VALUES_IN_OBJECTS) {
      objects[slot] = null;
    } else {
      cells[2 * slot + 1] = 0;
    }
    size--;
    changes++;
  }

  final void forEachSlot(IntConsumer action) {
    int expectedChanges = changes;
    for (int base = 0; base < slotCount(); base += Long.SIZE) {
      for (long bits = Control.fullSlots(control, base); bits != 0; bits &= bits - 1) {
        action.accept(base + Long.numberOfTrailingZeros(bits));
        if (changes != expectedChanges) {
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
      removeAt(slot);
    }
    return slot >= 0;
  }

  /** Removes every key, and gives the storage back. */
  public final void clear() {
    control = NO_CONTROL;
    cells = NO_CELLS;
    objects = NO_OBJECTS;
    size = 0;
    growthLeft = 0;
    changes++;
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
    Census census = new Census();
    census.addSlots(slotCount(), Control.countDeleted(control));
    forEachSlot(slot -> census.addKey(Control.probeLength(control, hash(keyAt(slot)), slot)));
    return census.toStats(false);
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
