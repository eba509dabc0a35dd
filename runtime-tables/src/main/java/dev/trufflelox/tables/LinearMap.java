package dev.trufflelox.tables;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map with linear probing and tombstones: the table of <i>Crafting Interpreters</i>, chapter 20.
 * It is the simplest variant, and suits small tables whose keys compare by identity, such as {@link
 * Symbol}s. Its iterators fail fast, as those of {@link java.util.HashMap} do. {@link OpenMap} has
 * the rules that all variants share.
 *
 * @param <K> the type of keys
 * @param <V> the type of values
 */
public final class LinearMap<K, V extends @Nullable Object> extends FlatMap<K, V> {
  /** Keys and tombstones together fill at most this many eighths of the slots. */
  private static final int LOAD_EIGHTHS = 6;

  /** A probe this long is rare, so it is worth checking for hash flooding. */
  private static final int SUSPICIOUS_PROBE = 32;

  /** A clone shares its source's salt. Copying between large tables with one salt clusters keys. */
  private static final int MAX_CLONED_SLOTS = 256;

  /** How many more empty slots may be filled before a rebuild. */
  private int growthLeft;

  /** Creates an empty map, which allocates its slots on the first insertion. */
  public LinearMap() {
    this(Layout.KEYS_AND_VALUES);
  }

  /**
   * Creates an empty map with room for some entries.
   *
   * @param expectedSize the number of entries to make room for
   * @throws IllegalArgumentException if that is negative or above 402,653,184
   */
  public LinearMap(int expectedSize) {
    this();
    reserve(expectedSize);
  }

  /**
   * Creates a map with the entries of another.
   *
   * @param source the entries, none with a null key
   */
  public LinearMap(Map<? extends K, ? extends V> source) {
    this();
    putAll(source);
  }

  LinearMap(Layout layout) {
    super(layout);
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    int slot = key == null ? ABSENT : slotOf(key);
    return slot < 0 ? null : cast(values[slot]);
  }

  /** Copies all entries. A small {@code LinearMap} is copied into a new one without hashing. */
  @Override
  public void putAll(Map<? extends K, ? extends V> source) {
    if (!isAllocated()
        && source instanceof LinearMap<?, ?> table
        && table.size > 0
        && !table.isFlooded()
        && table.keys.length <= MAX_CLONED_SLOTS) {
      copyHash(table);
      keys = table.keys.clone();
      values = table.values.clone();
      size = table.size;
      growthLeft = table.growthLeft;
      modCount++;
    } else {
      super.putAll(source);
    }
  }

  @Override
  long handleOf(Object key) {
    return slotOf(key);
  }

  private int slotOf(Object key) {
    int hash = hash(key);
    @Nullable Object[] keys = this.keys;
    int mask = keys.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      Object resident = keys[slot];
      if (resident == key) {
        return slot;
      } else if (resident == null) {
        return ABSENT;
      } else if (resident != TOMBSTONE && Keys.same(key, resident)) {
        return slot;
      }
    }
  }

  @Override
  long addOrFind(K key, V value) {
    int hash = hashToAdd(key);
    int mask = keys.length - 1;
    int slot = hash & mask;
    int firstTombstone = ABSENT;
    // The search goes on past a tombstone, because the key may lie beyond it.
    for (Object resident; (resident = keys[slot]) != null; slot = (slot + 1) & mask) {
      if (resident != TOMBSTONE) {
        if (Keys.same(key, resident)) {
          return slot;
        }
      } else if (firstTombstone < 0) {
        firstTombstone = slot;
      }
    }
    if (firstTombstone >= 0) {
      slot = firstTombstone;
    } else if (growthLeft > 0) {
      growthLeft--;
    } else {
      rehash();
      return addOrFind(key, value);
    }
    keys[slot] = key;
    values[slot] = value;
    size++;
    modCount++;
    if (((slot - hash) & mask) >= SUSPICIOUS_PROBE && isFlooded(hash, slot)) {
      defendAgainstFlood(key);
    }
    return ABSENT;
  }

  private boolean isFlooded(int hash, int end) {
    int mask = keys.length - 1;
    int collisions = 0;
    for (int slot = hash & mask;
        slot != end && collisions < Keys.FLOOD_THRESHOLD;
        slot = (slot + 1) & mask) {
      Object resident = keys[slot];
      if (resident != null && hash(resident) == hash) {
        collisions++;
      }
    }
    return collisions == Keys.FLOOD_THRESHOLD;
  }

  @Override
  void removeAt(long handle) {
    countRemoval(keys[(int) handle]);
    values[(int) handle] = null;
    keys[(int) handle] = TOMBSTONE;
  }

  /** Drops the tombstones. The capacity follows the live keys, so it may also shrink. */
  @Override
  void rehash() {
    @Nullable Object[] oldKeys = keys;
    @Nullable Object[] oldValues = values;
    allocateSlots(Capacity.forEntries(Capacity.withMargin(size), LOAD_EIGHTHS));
    int mask = keys.length - 1;
    if (keys.length < oldKeys.length) {
      // Keys added again in the order of the larger table would cluster in this one.
      changeSalt();
    }
    for (int from = 0; from < oldKeys.length; from++) {
      Object key = oldKeys[from];
      if (key != null && key != TOMBSTONE) {
        int slot = hash(key) & mask;
        while (keys[slot] != null) {
          slot = (slot + 1) & mask;
        }
        keys[slot] = key;
        values[slot] = oldValues[from];
      }
    }
  }

  @Override
  void allocateFor(int expectedSize) {
    allocateSlots(Capacity.forEntries(expectedSize, LOAD_EIGHTHS));
  }

  private void allocateSlots(int capacity) {
    allocate(capacity);
    growthLeft = capacity / 8 * LOAD_EIGHTHS - size;
  }

  @Override
  void release() {
    super.release();
    growthLeft = 0;
  }

  @Override
  int hashAt(int slot, Object key) {
    return hash(key);
  }
}
