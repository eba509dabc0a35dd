package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.library.DynamicDispatchLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.interop.exports.Messages;

/** Any value of Lox's own that is not a number or a boolean. */
@ExportLibrary(DynamicDispatchLibrary.class)
public abstract class LoxObject implements TruffleObject {
  /** Keeps how each value looks to other languages out of the value's own class. */
  @ExportMessage
  final Class<?> dispatch() {
    return Messages.of(this);
  }
}
