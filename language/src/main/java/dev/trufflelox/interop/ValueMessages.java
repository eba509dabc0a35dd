package dev.trufflelox.interop;

import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxObject;

/** What every Lox value answers. */
@ExportLibrary(value = InteropLibrary.class, receiverType = LoxObject.class)
class ValueMessages {
  ValueMessages() {}

  @ExportMessage
  static boolean hasLanguage(LoxObject value) {
    return true;
  }

  @ExportMessage
  static Class<? extends TruffleLanguage<?>> getLanguage(LoxObject value) {
    return LoxLanguage.class;
  }

  @ExportMessage
  static Object toDisplayString(LoxObject value, boolean allowSideEffects) {
    return Display.of(value, null);
  }
}
