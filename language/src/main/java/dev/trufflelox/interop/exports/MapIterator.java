package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.StopIterationException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.interop.FromLox;
import dev.trufflelox.interop.ReadOnlyArray;
import dev.trufflelox.runtime.values.LoxMap;

/** Walks over a map's keys, or over its entries as arrays of a key and a value. */
@ExportLibrary(InteropLibrary.class)
final class MapIterator implements TruffleObject {
  private final LoxMap.Walk walk;
  private final boolean givesEntries;

  /** Whether the walk is at an entry that has not been handed out. */
  private boolean isAhead;

  MapIterator(LoxMap map, boolean givesEntries) {
    this.walk = map.walk();
    this.givesEntries = givesEntries;
  }

  @ExportMessage
  boolean isIterator() {
    return true;
  }

  @ExportMessage
  boolean hasIteratorNextElement() {
    isAhead = isAhead || walk.advance();
    return isAhead;
  }

  @ExportMessage
  Object getIteratorNextElement() throws StopIterationException {
    if (!hasIteratorNextElement()) {
      throw StopIterationException.create();
    }
    isAhead = false;
    Object key = FromLox.convert(walk.key());
    return givesEntries
        ? new ReadOnlyArray(new Object[] {key, FromLox.convert(walk.value())})
        : key;
  }
}
