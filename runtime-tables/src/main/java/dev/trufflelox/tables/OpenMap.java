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

  /** The place of a key that is not in the map. */
  static final int ABSENT = -1;

  int size;

  /** Counts the insertions and removals. */
  int changes;

  private long salt = Keys.randomSalt();
  private @Nullable Hasher hasher;

  OpenMap() {}

  // What a variant supplies. A place is its own number for an entry, good until the next change.

  abstract long placeOf(Object key);

  abstract V valueAt(long place);

  abstract void setValueAt(long place, V value);

  abstract void removeAt(long place);

  /** Adds the key if it is absent, and returns its place only if it was present. */
  abstract long addOrFind(K key, V value);

  abstract boolean isAllocated();

  /** Gives an empty map room for a positive number of entries. */
  abstract void allocateFor(int expectedSize);

  /** Returns to the storage of a new map. */
  abstract void release();

  /** Places every entry anew, after the hash has changed. */
  abstract void rehash();

  abstract Walk<K, V> walk();

  abstract void count(Census census);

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
    changes++;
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

  /** Called when the key has just been added past {@link Keys#FLOOD} others with its hash. */
  final void defendAgainstFlood(Object key) {
    if (!FloodHasher.separates(key)) {
      return;
    }
    if (hasher == null) {
      hasher = new FloodHasher(salt);
      rehash();
    }
    if (hasher instanceof FloodHasher flooded) {
      flooded.plantTree(key, this);
    }
  }

  // Helpers for the variants.

  final void reserve(int expectedSize) {
    Capacity.checkExpected(expectedSize, Capacity.MAX_EXPECTED_SIZE);
    if (expectedSize > 0) {
      allocateFor(expectedSize);
    }
  }

  final void checkUnchanged(int expectedChanges) {
    if (changes != expectedChanges) {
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
    return key == null ? ABSENT : placeOf(key);
  }

  private @Nullable V valueOrNull(long place) {
    return place < 0 ? null : valueAt(place);
  }

  final @Nullable V exchange(long place, V value) {
    if (place < 0) {
      return null;
    }
    V old = valueAt(place);
    setValueAt(place, value);
    return old;
  }

  // The public operations.

  /**
   * Starts a pass over the entries that allocates nothing as it moves.
   *
   * @return a cursor before the first entry
   */
  public final Cursor<K, V> cursor() {
    return walk();
  }

  /**
   * Examines every slot, in time that grows with the capacity.
   *
   * @return the capacity, load, tombstones and probe lengths
   */
  public final TableStats stats() {
    Census census = new Census();
    count(census);
    return census.toStats(isFlooded());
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
    for (Walk<K, V> walk = walk(); walk.advance(); ) {
      if (Objects.equals(value, walk.value())) {
        return true;
      }
    }
    return false;
  }

  @Override
  public final @Nullable V getOrDefault(@Nullable Object key, @Nullable V defaultValue) {
    long place = find(key);
    return place < 0 ? defaultValue : valueAt(place);
  }

  @Override
  public @Nullable V put(K key, V value) {
    checkKey(key);
    return exchange(addOrFind(key, value), value);
  }

  @Override
  public final @Nullable V putIfAbsent(K key, V value) {
    checkKey(key);
    long place = addOrFind(key, value);
    V old = valueOrNull(place);
    return old == null ? exchange(place, value) : old;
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
    long place = find(key);
    if (place < 0) {
      return null;
    }
    V old = valueAt(place);
    removeAt(place);
    return old;
  }

  final boolean removeKey(@Nullable Object key) {
    long place = find(key);
    if (place >= 0) {
      removeAt(place);
    }
    return place >= 0;
  }

  @Override
  public final void clear() {
    release();
    size = 0;
    changes++;
    // Under the old salt, putting the keys back in their old order would pile them up.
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
    long place = placeOf(key);
    V old = valueOrNull(place);
    if (old != null) {
      return old;
    }
    int expectedChanges = changes;
    V value = function.apply(key);
    checkUnchanged(expectedChanges);
    return value == null ? null : store(place, key, value);
  }

  @Override
  public final @Nullable V computeIfPresent(
      K key, BiFunction<? super K, ? super V, ? extends @Nullable V> function) {
    Objects.requireNonNull(function);
    long place = find(key);
    V old = valueOrNull(place);
    return old == null ? null : update(place, key, key, old, function);
  }

  @Override
  public final @Nullable V compute(
      K key, BiFunction<? super K, ? super @Nullable V, ? extends @Nullable V> function) {
    checkKey(key);
    long place = placeOf(key);
    return update(place, key, key, valueOrNull(place), function);
  }

  @Override
  public final @Nullable V merge(
      K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
    checkKey(key);
    Objects.requireNonNull(value);
    Objects.requireNonNull(function);
    long place = addOrFind(key, value);
    if (place < 0) {
      return value;
    }
    V old = valueAt(place);
    return old == null ? store(place, key, value) : update(place, key, old, value, function);
  }

  /** Stores what the function makes of two arguments. The function must not move the entry. */
  @SuppressWarnings("NullAway") // Each caller passes what its function accepts.
  private <A extends @Nullable Object, B extends @Nullable Object> @Nullable V update(
      long place,
      K key,
      A first,
      @Nullable B second,
      BiFunction<? super A, ? super B, ? extends @Nullable V> function) {
    int expectedChanges = changes;
    V value = function.apply(first, second);
    checkUnchanged(expectedChanges);
    if (value != null) {
      return store(place, key, value);
    }
    if (place >= 0) {
      removeAt(place);
    }
    return null;
  }

  private V store(long place, K key, V value) {
    if (place < 0) {
      addOrFind(key, value);
    } else {
      setValueAt(place, value);
    }
    return value;
  }

  @Override
  public final void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    for (Walk<K, V> walk = walk(); walk.advance(); ) {
      action.accept(walk.key(), walk.value());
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
