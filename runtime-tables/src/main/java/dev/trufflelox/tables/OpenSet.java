package dev.trufflelox.tables;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/**
 * A set on the table of an {@link OpenMap}, with the same rules, and with no storage for values.
 *
 * @param <E> the type of elements
 */
public abstract sealed class OpenSet<E> extends AbstractSet<E>
    permits LinearSet, RobinHoodSet, SwissSet, OrderedSwissSet {
  /** Maps each element to itself, and keeps the two in one cell. */
  private final OpenMap<E, E> map;

  OpenSet(OpenMap<E, E> map, int expectedSize) {
    this.map = map;
    map.reserve(expectedSize);
  }

  /**
   * Examines every slot, in time that grows with the capacity.
   *
   * @return the capacity, load, tombstones and probe lengths
   */
  public final TableStats stats() {
    return map.stats();
  }

  @Override
  public final int size() {
    return map.size;
  }

  @Override
  public final boolean contains(@Nullable Object element) {
    return map.containsKey(element);
  }

  @Override
  public final boolean add(E element) {
    OpenMap.checkKey(element);
    return map.addOrFind(element, element) < 0;
  }

  @Override
  public final boolean remove(@Nullable Object element) {
    return map.removeKey(element);
  }

  @Override
  public final void clear() {
    map.clear();
  }

  @Override
  public final Iterator<E> iterator() {
    return map.keySet().iterator();
  }

  @Override
  public final Spliterator<E> spliterator() {
    return map.keySet().spliterator();
  }
}
