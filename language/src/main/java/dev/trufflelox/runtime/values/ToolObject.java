package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;

/** An interop object that belongs to Lox but is not one of its values: a scope or a type. */
@ExportLibrary(InteropLibrary.class)
public abstract class ToolObject implements TruffleObject {
  protected ToolObject() {}

  @ExportMessage
  public final boolean hasLanguage() {
    return true;
  }

  @ExportMessage
  public final Class<? extends TruffleLanguage<?>> getLanguage() {
    return Language.CLASS;
  }

  @ExportMessage
  @TruffleBoundary
  public final Object toDisplayString(boolean allowSideEffects) {
    return toString();
  }
}
