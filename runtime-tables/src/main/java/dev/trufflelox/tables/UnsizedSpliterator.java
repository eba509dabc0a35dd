package dev.trufflelox.tables;

import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterators;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The source of a stream over a view that may change meanwhile, and so can't promise a size. Like
 * the JDK's own, it looks at the view only when the stream starts to run.
 */
final class UnsizedSpliterator<T extends @Nullable Object>
    extends Spliterators.AbstractSpliterator<T> {
  private final Collection<T> view;
  private @Nullable Iterator<T> iterator;

  UnsizedSpliterator(Collection<T> view, int characteristics) {
    super(Long.MAX_VALUE, characteristics);
    this.view = view;
  }

  @Override
  public boolean tryAdvance(Consumer<? super T> action) {
    Objects.requireNonNull(action);
    if (iterator == null) {
      iterator = view.iterator();
    }
    if (!iterator.hasNext()) {
      return false;
    }
    action.accept(iterator.next());
    return true;
  }
}
