package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.ToLoxNode;

/**
 * An entry, as interop has it: an array of a key and a value. Writing the value changes the map.
 */
@ExportLibrary(InteropLibrary.class)
final class MapEntry implements TruffleObject {
  private static final int KEY = 0;
  private static final int VALUE = 1;

  private final LoxMap map;
  private final Object key;
  private Object value;

  MapEntry(LoxMap map, Object key, Object value) {
    this.map = map;
    this.key = key;
    this.value = value;
  }

  @ExportMessage
  boolean hasArrayElements() {
    return true;
  }

  @ExportMessage
  long getArraySize() {
    return 2;
  }

  @ExportMessage
  boolean isArrayElementReadable(long index) {
    return index == KEY || index == VALUE;
  }

  @ExportMessage
  boolean isArrayElementModifiable(long index) {
    return index == VALUE;
  }

  @ExportMessage
  boolean isArrayElementInsertable(long index) {
    return false;
  }

  @ExportMessage
  Object readArrayElement(long index) throws InvalidArrayIndexException {
    if (!isArrayElementReadable(index)) {
      throw InvalidArrayIndexException.create(index);
    }
    return FromLox.convert(index == KEY ? key : value);
  }

  @ExportMessage
  void writeArrayElement(long index, Object written, @Cached ToLoxNode toLox)
      throws UnsupportedMessageException {
    if (index != VALUE) {
      throw UnsupportedMessageException.create();
    }
    value = toLox.execute(written);
    map.put(key, value, toLox);
  }
}
