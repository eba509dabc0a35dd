package dev.trufflelox.tables;

import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A map that keeps its entries in arrays, by open addressing, with no object for an entry. This is
 * what {@link SwissMap}, {@link OrderedSwissMap}, {@link RobinHoodMap} and {@link LinearMap} have
 * in common.
 *
 * <ul>
 *   <li>Values may be null. Keys may not: adding one throws {@link NullPointerException}, and a
 *       query for one finds nothing.
 *   <li>Reading changes nothing, so any number of threads may read a safely published map that
 *       nobody writes. Any other sharing needs a lock.
 *   <li>Each map salts its hash. Except in {@code OrderedSwissMap}, the order of iteration differs
 *       from map to map and from run to run.
 *   <li>When many keys of type {@link String}, {@link TextKey}, {@link Long}, {@link Double} or
 *       {@link java.util.UUID} share a hash code, the map changes to a keyed hash of their
 *       contents. Other keys that share a hash code are found by their order if they are {@link
 *       Comparable}, and else one by one. As in {@code HashMap}, equal keys must compare as 0.
 *   <li>An entry from {@link #entrySet} holds the value that it had when it was reached. Its {@code
 *       setValue} writes through to the map.
 *   <li>{@link #clear} gives the storage back.
 * </ul>
 *
 * @param <K> the type of keys
 * @param <V> the type of values
 */
public abstract sealed class OpenMap<K, V extends @Nullable Object> implements Map<K, V>
    permits FlatMap, SwissMap, OrderedSwissMap {
  // This does not extend AbstractMap, whose two fields for views would enlarge every map.

  /** The handle of a key that is not in the map. */
  static final int ABSENT = -1;

  int size;

  /** Counts the insertions and removals, so that an iterator can tell that the map has changed. */
  int modCount;

  private long salt = Keys.randomSalt();
  private @Nullable Hasher hasher;

  OpenMap() {}

  // What a subclass supplies. A handle is a number, such as a slot, by which the subclass finds an
  // entry again without a lookup. It is valid until the next insertion or removal.

  abstract long handleOf(Object key);

  abstract V valueAt(long handle);

  abstract void setValueAt(long handle, V value);

  abstract void removeAt(long handle);

  /** Adds the key if it is absent, and returns ABSENT. Otherwise it returns the key's handle. */
  abstract long addOrFind(K key, V value);

  abstract boolean isAllocated();

  /** Gives an empty map room for a positive number of entries. */
  abstract void allocateFor(int expectedSize);

  /** Frees the storage, which leaves the map as unallocated as a new one. */
  abstract void release();

  /** Inserts every entry again, after the hash function has changed. */
  abstract void rehash();

  abstract AbstractCursor<K, V> newCursor();

  abstract void addStatsTo(StatsBuilder stats);

  /** The key in each slot, or null: the layout, for tests. */
  abstract List<@Nullable Object> slots();

  // Hashing.

  final int hash(Object key) {
    Hasher replacement = hasher;
    return replacement == null ? Keys.hash(key, salt) : replacement.hash(key);
  }

  final int hashToAdd(Object key) {
    Hasher replacement = hasher;
    return replacement == null ? Keys.hash(key, salt) : replacement.hashToAdd(key);
  }

  /** Called with the stored key of an entry that is being removed. */
  final void countRemoval(@Nullable Object key) {
    size--;
    modCount++;
    if (hasher != null) {
      hasher.forget(cast(key));
    }
  }

  final boolean isFlooded() {
    return hasher instanceof FloodHasher;
  }

  /** Makes the layout of an empty map repeatable, for tests. */
  final void fixHash(@Nullable Hasher fixedHasher, long fixedSalt) {
    hasher = fixedHasher;
    salt = fixedSalt | 1;
  }

  final void copyHash(OpenMap<?, ?> source) {
    fixHash(source.hasher, source.salt);
  }

  final void changeSalt() {
    salt = Keys.nextSalt(salt);
    if (hasher instanceof FloodHasher flooded) {
      flooded.changeSalt();
    }
  }

  /**
   * The defence against hash flooding. Called when the key was added after colliding with {@link
   * Keys#FLOOD_THRESHOLD} others.
   */
  final void defendAgainstFlood(Object key) {
    if (!FloodHasher.separates(key)) {
      return;
    }
    if (hasher == null) {
      hasher = new FloodHasher(salt);
      rehash();
    }
    if (hasher instanceof FloodHasher flooded) {
      flooded.createTreeIfNeeded(key, this);
    }
  }

  // Helpers for the subclasses.

  final void reserve(int expectedSize) {
    Capacity.checkExpected(expectedSize, Capacity.MAX_EXPECTED_SIZE);
    if (expectedSize > 0) {
      allocateFor(expectedSize);
    }
  }

  final void checkUnchanged(int expectedModCount) {
    if (modCount != expectedModCount) {
      throw new ConcurrentModificationException();
    }
  }

  static void checkKey(@Nullable Object key) {
    Objects.requireNonNull(key, "A key can't be null.");
  }

  /** Gives a slot's content the type that it was stored with. */
  @SuppressWarnings({"unchecked", "NullAway", "TypeParameterUnusedInFormals"})
  static <T extends @Nullable Object> T cast(@Nullable Object stored) {
    return (T) stored;
  }

  private long find(@Nullable Object key) {
    return key == null ? ABSENT : handleOf(key);
  }

  private @Nullable V valueOrNull(long handle) {
    return handle < 0 ? null : valueAt(handle);
  }

  final @Nullable V exchange(long handle, V value) {
    if (handle < 0) {
      return null;
    }
    V old = valueAt(handle);
    setValueAt(handle, value);
    return old;
  }

  // The public operations.

  /**
   * Starts an iteration that allocates nothing as it advances.
   *
   * @return a cursor before the first entry
   */
  public final Cursor<K, V> cursor() {
    return newCursor();
  }

  /**
   * Examines every slot, in time that grows with the capacity.
   *
   * @return the capacity, load, tombstones and probe lengths
   */
  public final TableStats stats() {
    StatsBuilder stats = new StatsBuilder();
    addStatsTo(stats);
    return stats.toStats(isFlooded());
  }

  @Override
  public final int size() {
    return size;
  }

  @Override
  public final boolean isEmpty() {
    return size == 0;
  }

  @Override
  public final boolean containsKey(@Nullable Object key) {
    return find(key) >= 0;
  }

  @Override
  public final boolean containsValue(@Nullable Object value) {
    for (AbstractCursor<K, V> cursor = newCursor(); cursor.advance(); ) {
      if (Objects.equals(value, cursor.value())) {
        return true;
      }
    }
    return false;
  }

  @Override
  public final @Nullable V getOrDefault(@Nullable Object key, @Nullable V defaultValue) {
    long handle = find(key);
    return handle < 0 ? defaultValue : valueAt(handle);
  }

  @Override
  public @Nullable V put(K key, V value) {
    checkKey(key);
    return exchange(addOrFind(key, value), value);
  }

  @Override
  public final @Nullable V putIfAbsent(K key, V value) {
    checkKey(key);
    long handle = addOrFind(key, value);
    V old = valueOrNull(handle);
    return old == null ? exchange(handle, value) : old;
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> source) {
    if (!isAllocated()) {
      reserve(source.size());
    }
    for (Map.Entry<? extends K, ? extends V> entry : source.entrySet()) {
      put(entry.getKey(), entry.getValue());
    }
  }

  @Override
  public final @Nullable V replace(K key, V value) {
    return exchange(find(key), value);
  }

  @Override
  public @Nullable V remove(@Nullable Object key) {
    long handle = find(key);
    if (handle < 0) {
      return null;
    }
    V old = valueAt(handle);
    removeAt(handle);
    return old;
  }

  final boolean removeKey(@Nullable Object key) {
    long handle = find(key);
    if (handle >= 0) {
      removeAt(handle);
    }
    return handle >= 0;
  }

  @Override
  public final void clear() {
    release();
    size = 0;
    modCount++;
    // Under the old salt, adding the keys again in their old order would cluster them.
    salt = Keys.nextSalt(salt);
    if (isFlooded()) {
      hasher = new FloodHasher(salt);
    }
  }

  @Override
  public final @Nullable V computeIfAbsent(
      K key, Function<? super K, ? extends @Nullable V> function) {
    checkKey(key);
    Objects.requireNonNull(function);
    long handle = handleOf(key);
    V old = valueOrNull(handle);
    if (old != null) {
      return old;
    }
    int expectedModCount = modCount;
    V value = function.apply(key);
    checkUnchanged(expectedModCount);
    return value == null ? null : store(handle, key, value);
  }

  @Override
  public final @Nullable V computeIfPresent(
      K key, BiFunction<? super K, ? super V, ? extends @Nullable V> function) {
    Objects.requireNonNull(function);
    long handle = find(key);
    V old = valueOrNull(handle);
    return old == null ? null : update(handle, key, key, old, function);
  }

  @Override
  public final @Nullable V compute(
      K key, BiFunction<? super K, ? super @Nullable V, ? extends @Nullable V> function) {
    checkKey(key);
    long handle = handleOf(key);
    return update(handle, key, key, valueOrNull(handle), function);
  }

  @Override
  public final @Nullable V merge(
      K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
    checkKey(key);
    Objects.requireNonNull(value);
    Objects.requireNonNull(function);
    long handle = addOrFind(key, value);
    if (handle < 0) {
      return value;
    }
    V old = valueAt(handle);
    return old == null ? store(handle, key, value) : update(handle, key, old, value, function);
  }

  /**
   * Stores the function's result, or removes the entry if that is null. The function must not
   * change the map.
   */
  @SuppressWarnings("NullAway") // Each caller passes what its function accepts.
  private <A extends @Nullable Object, B extends @Nullable Object> @Nullable V update(
      long handle,
      K key,
      A first,
      @Nullable B second,
      BiFunction<? super A, ? super B, ? extends @Nullable V> function) {
    int expectedModCount = modCount;
    V value = function.apply(first, second);
    checkUnchanged(expectedModCount);
    if (value != null) {
      return store(handle, key, value);
    }
    if (handle >= 0) {
      removeAt(handle);
    }
    return null;
  }

  private V store(long handle, K key, V value) {
    if (handle < 0) {
      addOrFind(key, value);
    } else {
      setValueAt(handle, value);
    }
    return value;
  }

  @Override
  public final void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    for (AbstractCursor<K, V> cursor = newCursor(); cursor.advance(); ) {
      action.accept(cursor.key(), cursor.value());
    }
  }

  @Override
  public final Set<K> keySet() {
    return new Views.KeySet<>(this);
  }

  @Override
  public final Collection<V> values() {
    return new Views.Values<>(this);
  }

  @Override
  public final Set<Map.Entry<K, V>> entrySet() {
    return new Views.EntrySet<>(this);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other == this || (other instanceof Map<?, ?> map && entrySet().equals(map.entrySet()));
  }

  @Override
  public final int hashCode() {
    return entrySet().hashCode();
  }

  @Override
  public final String toString() {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    forEach((key, value) -> text.add(describe(key) + "=" + describe(value)));
    return text.toString();
  }

  private String describe(@Nullable Object part) {
    return part == this ? "(this Map)" : String.valueOf(part);
  }
}
