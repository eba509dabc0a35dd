package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.StopIterationException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.LoxIterator;
import org.jspecify.annotations.Nullable;

/** Gives the host what a {@link LoxIterator} gives Lox. */
@ExportLibrary(InteropLibrary.class)
final class ExportedIterator implements TruffleObject {
  private final LoxIterator elements;

  /** What the iterator has reached but not handed out. The collection may have lost it since. */
  private @Nullable Object next;

  ExportedIterator(LoxIterator elements) {
    this.elements = elements;
  }

  @ExportMessage
  boolean isIterator() {
    return true;
  }

  @ExportMessage
  @TruffleBoundary
  boolean hasIteratorNextElement() {
    if (next == null && elements.advance()) {
      next = FromLox.convert(elements.current());
    }
    return next != null;
  }

  @ExportMessage
  Object getIteratorNextElement() throws StopIterationException {
    Object element = hasIteratorNextElement() ? next : null;
    if (element == null) {
      throw StopIterationException.create();
    }
    next = null;
    return element;
  }
}
