package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;

/** A Lox string is a string. */
@ExportLibrary(value = InteropLibrary.class, receiverType = LoxObject.class)
final class StringMessages extends ValueMessages {
  @ExportMessage
  static boolean isString(LoxObject string) {
    return true;
  }

  @ExportMessage
  static String asString(LoxObject string) {
    return ((LoxString) string).text();
  }
}
