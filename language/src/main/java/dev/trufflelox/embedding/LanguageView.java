package dev.trufflelox.embedding;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.Type;

/**
 * A primitive or a foreign value as Lox shows it: {@code 3} for 3.0, {@code nil} for null. A
 * debugger asks for such a view of any value that does not say it belongs to Lox. The view answers
 * the messages about text and type, and delegates the rest.
 */
@ExportLibrary(value = InteropLibrary.class, delegateTo = "value")
public final class LanguageView implements TruffleObject {
  final Object value;

  public LanguageView(Object value) {
    this.value = value;
  }

  @ExportMessage
  boolean hasLanguage() {
    return true;
  }

  @ExportMessage
  Class<? extends TruffleLanguage<?>> getLanguage() {
    return Language.CLASS;
  }

  @ExportMessage
  @TruffleBoundary
  Object toDisplayString(boolean allowSideEffects) {
    InteropLibrary interop = InteropLibrary.getUncached(value);
    Type type = Type.ofIncoming(value);
    return type == Type.FOREIGN || (type == Type.NUMBER && !interop.fitsInDouble(value))
        ? interop.toDisplayString(value, allowSideEffects)
        : Display.of(ToLoxNode.getUncached().execute(value), interop);
  }

  @ExportMessage
  boolean hasMetaObject() {
    return true;
  }

  @ExportMessage
  Object getMetaObject() {
    return Type.ofIncoming(value);
  }
}
