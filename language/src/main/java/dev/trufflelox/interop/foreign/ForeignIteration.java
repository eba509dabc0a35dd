package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.CachedLibrary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.ReadOnlyArray;
import dev.trufflelox.runtime.values.ToLoxNode;
import java.util.ArrayList;
import java.util.List;

/** {@code for (var x in a)} where {@code a} is foreign. */
public final class ForeignIteration {
  private ForeignIteration() {}

  /** Gets the iterator. A hash gives its keys, as a map does. */
  @GenerateInline(false)
  public abstract static class StartNode extends Node {
    public abstract Object execute(Object iterable);

    @Specialization(limit = "3")
    final Object doStart(Object iterable, @CachedLibrary("iterable") InteropLibrary interop) {
      try {
        if (interop.hasHashEntries(iterable)) {
          return interop.getHashKeysIterator(iterable);
        }
        if (interop.hasIterator(iterable)) {
          return interop.getIterator(iterable);
        }
        if (interop.isIterator(iterable)) {
          return iterable;
        }
        return iteratorOverCopy(iterable);
      } catch (InteropException e) {
        throw Errors.notIterable(this, iterable);
      }
    }
  }

  /** For an array that has no iterator of its own, such as a {@code Map.Entry}. */
  @TruffleBoundary
  private static Object iteratorOverCopy(Object array) throws InteropException {
    InteropLibrary interop = InteropLibrary.getUncached();
    List<Object> elements = new ArrayList<>();
    for (long i = 0; i < interop.getArraySize(array); i++) {
      elements.add(interop.readArrayElement(array, i));
    }
    return interop.getIterator(new ReadOnlyArray(elements.toArray()));
  }

  /** Asks whether there is more. */
  @GenerateInline(false)
  public abstract static class HasNextNode extends Node {
    public abstract boolean execute(Object iterator);

    @Specialization(limit = "3")
    final boolean doHasNext(Object iterator, @CachedLibrary("iterator") InteropLibrary interop) {
      try {
        return interop.hasIteratorNextElement(iterator);
      } catch (InteropException e) {
        throw ForeignErrors.element(this, "read", e);
      }
    }
  }

  /** Takes the next element. */
  @GenerateInline(false)
  public abstract static class NextNode extends Node {
    public abstract Object execute(Object iterator);

    @Specialization(limit = "3")
    final Object doNext(
        Object iterator,
        @CachedLibrary("iterator") InteropLibrary interop,
        @Cached ToLoxNode toLox) {
      try {
        return toLox.execute(interop.getIteratorNextElement(iterator));
      } catch (InteropException e) {
        throw ForeignErrors.element(this, "read", e);
      }
    }
  }
}
