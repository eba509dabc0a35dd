package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/**
 * An iterator over a map that allocates nothing as it advances. It starts before the first entry,
 * and follows its map's rules for change during iteration. The map keeps no record of its cursors,
 * so one can be dropped at any point.
 *
 * <pre>{@code
 * for (Cursor<String, Integer> entry = map.cursor(); entry.advance(); ) {
 *   System.out.println(entry.key() + " = " + entry.value());
 * }
 * }</pre>
 *
 * @param <K> the type of keys
 * @param <V> the type of values
 */
public interface Cursor<K, V extends @Nullable Object> {
  /**
   * Moves to the next entry.
   *
   * @return false if there is none
   */
  boolean advance();

  /**
   * Returns the key of the entry that the cursor last moved to.
   *
   * @return the key
   * @throws IllegalStateException if there is no such entry, or {@link #remove} has removed it
   */
  K key();

  /**
   * Returns the value that the entry had when the cursor moved to it.
   *
   * @return the value
   * @throws IllegalStateException if there is no such entry, or {@link #remove} has removed it
   */
  V value();

  /**
   * Removes from the map the entry that the cursor last moved to.
   *
   * @throws IllegalStateException if there is no such entry, or this method has removed it already
   */
  void remove();
}
