package dev.trufflelox.tables;

import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A map from {@code long} to objects or null, with no box for a key. {@link LongKeyMap} has its
 * rules.
 *
 * @param <V> the type of values
 */
public final class LongObjectMap<V extends @Nullable Object> extends LongKeyMap {
  /**
   * What {@link LongObjectMap#forEach} does with an entry.
   *
   * @param <V> the type of values
   */
  @FunctionalInterface
  public interface EntryConsumer<V extends @Nullable Object> {
    /**
     * Takes an entry.
     *
     * @param key its key
     * @param value its value
     */
    void accept(long key, V value);
  }

  /** Creates an empty map. */
  public LongObjectMap() {
    this(0);
  }

  /**
   * Creates an empty map with room for some entries.
   *
   * @param expectedSize the number of entries to make room for
   * @throws IllegalArgumentException if that is negative or above 201,326,592
   */
  public LongObjectMap(int expectedSize) {
    super(expectedSize);
  }

  @Override
  int cellShift() {
    return VALUES_IN_OBJECTS;
  }

  @Override
  @Nullable Object boxedValueAt(int slot) {
    return valueAt(slot);
  }

  private V valueAt(int slot) {
    return OpenMap.cast(objects[slot]);
  }

  private void setValueAt(int slot, V value) {
    objects[slot] = value;
  }

  /**
   * Looks a key up.
   *
   * @param key the key
   * @param defaultValue the answer if it is absent
   * @return its value, or the default
   */
  public @Nullable V getOrDefault(long key, @Nullable V defaultValue) {
    int slot = slotOf(key);
    return slot < 0 ? defaultValue : valueAt(slot);
  }

  /**
   * Gives a key a value, in place of any that it had.
   *
   * @param key the key
   * @param value the value
   */
  public void put(long key, V value) {
    setValueAt(slotFor(key), value);
  }

  /**
   * Looks a key up.
   *
   * @param key the key
   * @return its value, or null if it is absent
   */
  public @Nullable V get(long key) {
    return getOrDefault(key, null);
  }

  /**
   * Looks a key up, and first adds it if it is absent.
   *
   * @param key the key
   * @param function makes the value of an absent key. It may use the map, as a memo's does.
   * @return the key's value
   */
  public V computeIfAbsent(long key, LongFunction<? extends V> function) {
    int slot = slotOf(key);
    if (slot >= 0) {
      return valueAt(slot);
    }
    V value = function.apply(key);
    put(key, value);
    return value;
  }

  /**
   * Passes each entry to an action.
   *
   * @param action which may change values, but must add and remove no key
   * @throws java.util.ConcurrentModificationException if it does
   */
  public void forEach(EntryConsumer<? super V> action) {
    forEachSlot(slot -> action.accept(keyAt(slot), valueAt(slot)));
  }
}
