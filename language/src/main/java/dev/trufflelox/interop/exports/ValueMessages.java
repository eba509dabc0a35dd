package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.utilities.TriState;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.interop.ExportedList;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Type;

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
  static Object toDisplayString(LoxObject value, boolean allowSideEffects, @Bind Node node) {
    return Display.of(value, node);
  }

  @ExportMessage
  static boolean hasMetaObject(LoxObject value) {
    return true;
  }

  @ExportMessage
  static Object getMetaObject(LoxObject value) {
    return value instanceof LoxInstance instance
        ? instance.loxClass()
        : TypeObject.of(Type.of(value));
  }

  /** Equal strings may or may not be one object, so a string has no identity. */
  @ExportMessage
  static TriState isIdenticalOrUndefined(LoxObject value, Object other) {
    if (other instanceof ExportedList exported) {
      return TriState.valueOf(value == exported.list());
    }
    return value instanceof LoxString || !(other instanceof LoxObject)
        ? TriState.UNDEFINED
        : TriState.valueOf(value == other);
  }

  @ExportMessage
  @TruffleBoundary
  static int identityHashCode(LoxObject value) throws UnsupportedMessageException {
    if (value instanceof LoxString) {
      throw UnsupportedMessageException.create();
    }
    return System.identityHashCode(value);
  }
}
