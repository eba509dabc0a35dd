package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/**
 * A cursor that also has {@code hasNext}. Each map supplies one, and {@link Views} builds the
 * iterators on it.
 */
abstract class AbstractCursor<K, V extends @Nullable Object> implements Cursor<K, V> {
  private @Nullable Object key;
  private @Nullable Object value;

  /** Whether an entry lies ahead. Asking again changes nothing, unless the map has changed. */
  abstract boolean hasNext();

  /**
   * Moves to the entry ahead.
   *
   * @throws java.util.NoSuchElementException if there is none
   */
  abstract void next();

  /** Removes the key last visited, and keeps this cursor valid. */
  abstract void removeVisited(Object visited);

  /** Called by {@link #next}, with the entry that it has moved to. */
  final void visit(@Nullable Object key, @Nullable Object value) {
    this.key = key;
    this.value = value;
  }

  @Override
  public boolean advance() {
    if (!hasNext()) {
      return false;
    }
    next();
    return true;
  }

  @Override
  public final K key() {
    if (key == null) {
      throw new IllegalStateException("The iteration is not at an entry.");
    }
    return OpenMap.cast(key);
  }

  @Override
  public final V value() {
    key();
    return OpenMap.cast(value);
  }

  @Override
  public final void remove() {
    removeVisited(key());
    visit(null, null);
  }
}
