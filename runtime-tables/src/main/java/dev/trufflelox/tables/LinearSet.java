package dev.trufflelox.tables;

import java.util.Collection;

/**
 * A set on the table of {@link LinearMap}. Its iterators fail fast.
 *
 * @param <E> the type of elements
 */
public final class LinearSet<E> extends OpenSet<E> {
  /** Creates an empty set. */
  public LinearSet() {
    this(0);
  }

  /**
   * Creates an empty set with room for some elements.
   *
   * @param expectedSize the number of elements to make room for
   * @throws IllegalArgumentException if that is negative or above 402,653,184
   */
  public LinearSet(int expectedSize) {
    super(new LinearMap<>(Layout.KEYS_ONLY), expectedSize);
  }

  /**
   * Creates a set of the given elements.
   *
   * @param elements the elements, none of them null
   */
  public LinearSet(Collection<? extends E> elements) {
    this(elements.size());
    addAll(elements);
  }
}
