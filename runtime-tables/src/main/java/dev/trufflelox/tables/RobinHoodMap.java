package dev.trufflelox.tables;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map with Robin Hood probing: a key far from its home takes the slot of one that is nearer, so a
 * miss can stop early, and a deletion leaves no tombstone. It keeps each key's hash, which suits
 * keys whose {@code hashCode} or {@code equals} is slow. Its iterators fail fast, as those of
 * {@link java.util.HashMap} do. {@link OpenMap} has the rules that all variants share.
 *
 * @param <K> the type of keys
 * @param <V> the type of values
 */
public final class RobinHoodMap<K, V extends @Nullable Object> extends FlatMap<K, V> {
  private static final int LOAD_EIGHTHS = 6;

  /** Set in every stored hash, so that zero marks an empty slot. */
  private static final int OCCUPIED = Integer.MIN_VALUE;

  private static final int[] NO_HASHES = new int[1];

  /** A key's distance from home follows from its hash, so there is no counter to overflow. */
  private int[] hashes = NO_HASHES;

  /** Creates an empty map, which allocates its slots on the first insertion. */
  public RobinHoodMap() {
    this(Layout.KEYS_AND_VALUES);
  }

  /**
   * Creates an empty map with room for some entries.
   *
   * @param expectedSize the number of entries to make room for
   * @throws IllegalArgumentException if that is negative or above 402,653,184
   */
  public RobinHoodMap(int expectedSize) {
    this();
    reserve(expectedSize);
  }

  /**
   * Creates a map with the entries of another.
   *
   * @param source the entries, none with a null key
   */
  public RobinHoodMap(Map<? extends K, ? extends V> source) {
    this();
    putAll(source);
  }

  RobinHoodMap(Layout layout) {
    super(layout);
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    int slot = key == null ? ABSENT : slotOf(key, storedHash(key));
    return slot < 0 ? null : cast(values[slot]);
  }

  @Override
  long handleOf(Object key) {
    return slotOf(key, storedHash(key));
  }

  private int storedHash(Object key) {
    return hash(key) | OCCUPIED;
  }

  private int slotOf(Object key, int hash) {
    int[] hashes = this.hashes;
    int mask = hashes.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      int resident = hashes[slot];
      if (resident == hash) {
        if (Keys.same(key, keys[slot])) {
          return slot;
        }
      } else if (resident == 0 || ((slot - resident) & mask) < ((slot - hash) & mask)) {
        return ABSENT;
      }
    }
  }

  @Override
  long addOrFind(K key, V value) {
    int hash = hashToAdd(key) | OCCUPIED;
    int found = slotOf(key, hash);
    if (found >= 0) {
      return found;
    }
    if (size >= hashes.length / 8 * LOAD_EIGHTHS) {
      rebuild(Capacity.forEntries(size + 1L, LOAD_EIGHTHS), /* hashAnew= */ false);
    }
    int collisions = place(hash, key, value);
    size++;
    modCount++;
    if (collisions >= Keys.FLOOD_THRESHOLD) {
      defendAgainstFlood(key);
    }
    return ABSENT;
  }

  /** Puts in an absent key, and returns how many of the keys that it moved have its hash. */
  private int place(int hash, @Nullable Object key, @Nullable Object value) {
    int[] hashes = this.hashes;
    int mask = hashes.length - 1;
    int slot = hash & mask;
    // The new key passes only keys that are strictly further from their home slots than it is.
    while (hashes[slot] != 0 && ((slot - hashes[slot]) & mask) > ((slot - hash) & mask)) {
      slot = (slot + 1) & mask;
    }
    // By the same rule each displaced key takes the next slot, so the rest of the run shifts by
    // one.
    int end = slot;
    int collisions = 0;
    for (; hashes[end] != 0; end = (end + 1) & mask) {
      collisions += hashes[end] == hash ? 1 : 0;
    }
    for (; end != slot; end = (end - 1) & mask) {
      move((end - 1) & mask, end);
    }
    set(slot, hash, key, value);
    return collisions;
  }

  @Override
  void removeAt(long handle) {
    countRemoval(keys[(int) handle]);
    int mask = hashes.length - 1;
    int hole = (int) handle;
    int next = (hole + 1) & mask;
    while (hashes[next] != 0 && (hashes[next] & mask) != next) {
      move(next, hole);
      hole = next;
      next = (next + 1) & mask;
    }
    set(hole, 0, null, null);
  }

  private void move(int from, int to) {
    set(to, hashes[from], keys[from], values[from]);
  }

  private void set(int slot, int hash, @Nullable Object key, @Nullable Object value) {
    hashes[slot] = hash;
    keys[slot] = key;
    values[slot] = value;
  }

  @Override
  void rehash() {
    rebuild(hashes.length, /* hashAnew= */ true);
  }

  private void rebuild(int capacity, boolean hashAnew) {
    int[] oldHashes = hashes;
    @Nullable Object[] oldKeys = keys;
    @Nullable Object[] oldValues = values;
    int start = firstEmptySlot();
    allocateSlots(capacity);
    // Backwards through each run, so that recent keys are placed last and stay nearest to home.
    for (int back = 1; back < oldKeys.length; back++) {
      int from = (start - back) & (oldKeys.length - 1);
      Object key = oldKeys[from];
      if (key != null) {
        place(hashAnew ? storedHash(key) : oldHashes[from], key, oldValues[from]);
      }
    }
  }

  @Override
  void allocateFor(int expectedSize) {
    allocateSlots(Capacity.forEntries(expectedSize, LOAD_EIGHTHS));
  }

  private void allocateSlots(int capacity) {
    int[] newHashes = new int[capacity];
    allocate(capacity);
    hashes = newHashes;
  }

  @Override
  void release() {
    super.release();
    hashes = NO_HASHES;
  }

  @Override
  int hashAt(int slot, Object key) {
    return hashes[slot];
  }
}
