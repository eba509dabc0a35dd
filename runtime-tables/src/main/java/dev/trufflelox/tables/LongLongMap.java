package dev.trufflelox.tables;

/** A map from {@code long} to {@code long}, with no boxing. {@link LongKeyMap} has its rules. */
public final class LongLongMap extends LongKeyMap {
  /** What {@link LongLongMap#forEach} does with an entry. */
  @FunctionalInterface
  public interface EntryConsumer {
    /**
     * Takes an entry.
     *
     * @param key its key
     * @param value its value
     */
    void accept(long key, long value);
  }

  /** Creates an empty map. */
  public LongLongMap() {
    this(0);
  }

  /**
   * Creates an empty map with room for some entries.
   *
   * @param expectedSize the number of entries to make room for
   * @throws IllegalArgumentException if that is negative or above 201,326,592
   */
  public LongLongMap(int expectedSize) {
    super(expectedSize);
  }

  @Override
  int cellShift() {
    return VALUES_IN_CELLS;
  }

  @Override
  Object boxedValueAt(int slot) {
    return valueAt(slot);
  }

  private long valueAt(int slot) {
    return cells[2 * slot + 1];
  }

  private void setValueAt(int slot, long value) {
    cells[2 * slot + 1] = value;
  }

  /**
   * Looks a key up.
   *
   * @param key the key
   * @param defaultValue the answer if it is absent
   * @return its value, or the default
   */
  public long getOrDefault(long key, long defaultValue) {
    int slot = slotOf(key);
    return slot < 0 ? defaultValue : valueAt(slot);
  }

  /**
   * Gives a key a value, in place of any that it had.
   *
   * @param key the key
   * @param value the value
   */
  public void put(long key, long value) {
    setValueAt(slotFor(key), value);
  }

  /**
   * Adds to a key's value, which is 0 if the key was absent.
   *
   * @param key the key
   * @param amount what to add
   * @return the new value
   */
  public long addTo(long key, long amount) {
    int slot = slotFor(key);
    long sum = valueAt(slot) + amount;
    setValueAt(slot, sum);
    return sum;
  }

  /**
   * Passes each entry to an action.
   *
   * @param action which may change values, but must add and remove no key
   * @throws java.util.ConcurrentModificationException if it does
   */
  public void forEach(EntryConsumer action) {
    forEachSlot(slot -> action.accept(keyAt(slot), valueAt(slot)));
  }
}
