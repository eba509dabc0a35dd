package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.LoxObject;

/** {@code nil} is null. */
@ExportLibrary(value = InteropLibrary.class, receiverType = LoxObject.class)
final class NilMessages extends ValueMessages {
  @ExportMessage
  static boolean isNull(LoxObject nil) {
    return true;
  }
}
