package dev.trufflelox.tables;

import java.util.Collection;

/**
 * A set on the table of {@link SwissMap}. It may be changed during iteration.
 *
 * @param <E> the type of elements
 */
public final class SwissSet<E> extends OpenSet<E> {
  /** Creates an empty set. */
  public SwissSet() {
    this(0);
  }

  /**
   * Creates an empty set with room for some elements.
   *
   * @param expectedSize the number of elements to make room for
   * @throws IllegalArgumentException if that is negative or above 402,653,184
   */
  public SwissSet(int expectedSize) {
    super(new SwissMap<>(Layout.KEYS_ONLY), expectedSize);
  }

  /**
   * Creates a set of the given elements.
   *
   * @param elements the elements, none of them null
   */
  public SwissSet(Collection<? extends E> elements) {
    this(elements.size());
    addAll(elements);
  }
}
