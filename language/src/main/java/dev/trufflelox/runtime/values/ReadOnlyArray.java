package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;

/** An array of interop values for tools and embedders, such as the names of members. */
@ExportLibrary(InteropLibrary.class)
public final class ReadOnlyArray implements TruffleObject {
  private final Object[] elements;

  public ReadOnlyArray(Object[] elements) {
    this.elements = elements;
  }

  @TruffleBoundary
  public static ReadOnlyArray ofNames(Collection<Symbol> names) {
    return new ReadOnlyArray(names.stream().map(Symbol::text).toArray());
  }

  @ExportMessage
  boolean hasArrayElements() {
    return true;
  }

  @ExportMessage
  long getArraySize() {
    return elements.length;
  }

  @ExportMessage
  boolean isArrayElementReadable(long index) {
    return 0 <= index && index < elements.length;
  }

  @ExportMessage
  Object readArrayElement(long index) throws InvalidArrayIndexException {
    if (!isArrayElementReadable(index)) {
      throw InvalidArrayIndexException.create(index);
    }
    return elements[(int) index];
  }
}
