package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.StopIterationException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.interop.FromLox;
import dev.trufflelox.runtime.values.LoxMap;
import org.jspecify.annotations.Nullable;

/** Walks over a map's keys, or over its entries as arrays of a key and a value. */
@ExportLibrary(InteropLibrary.class)
final class MapIterator implements TruffleObject {
  private final LoxMap map;
  private final LoxMap.Walk walk;
  private final boolean givesEntries;

  /** What the walk has reached but not handed out. The map may have lost it since. */
  private @Nullable Object next;

  MapIterator(LoxMap map, boolean givesEntries) {
    this.map = map;
    this.walk = map.walk();
    this.givesEntries = givesEntries;
  }

  @ExportMessage
  boolean isIterator() {
    return true;
  }

  @ExportMessage
  boolean hasIteratorNextElement() {
    if (next == null && walk.advance()) {
      next =
          givesEntries ? new MapEntry(map, walk.key(), walk.value()) : FromLox.convert(walk.key());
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
