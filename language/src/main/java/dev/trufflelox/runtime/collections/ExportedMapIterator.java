package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.StopIterationException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.FromLox;
import org.jspecify.annotations.Nullable;

/** Gives the host the keys of a map, or its entries as arrays of a key and a value. */
@ExportLibrary(InteropLibrary.class)
final class ExportedMapIterator implements TruffleObject {
  private final LoxMap map;
  private final MapIterator keys;
  private final boolean givesEntries;

  /** What the iterator has reached but not handed out. The map may have lost it since. */
  private @Nullable Object next;

  ExportedMapIterator(LoxMap map, boolean givesEntries) {
    this.map = map;
    this.keys = map.iterator();
    this.givesEntries = givesEntries;
  }

  @ExportMessage
  boolean isIterator() {
    return true;
  }

  @ExportMessage
  boolean hasIteratorNextElement() {
    if (next == null && keys.advance()) {
      next =
          givesEntries
              ? new MapEntry(map, keys.current(), keys.value())
              : FromLox.convert(keys.current());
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
