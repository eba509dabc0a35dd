package dev.trufflelox.interop.exports;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.interop.Answers;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Nil;
import org.jspecify.annotations.Nullable;

/** A function, a bound method or a builtin executes. */
@ExportLibrary(value = InteropLibrary.class, receiverType = LoxObject.class)
final class FunctionMessages extends ValueMessages {
  @ExportMessage
  static boolean isExecutable(LoxObject function) {
    return true;
  }

  @ExportMessage
  static Object execute(LoxObject function, Object[] arguments, @Cached IncomingCallNode call)
      throws ArityException {
    return call.execute(function, Nil.NIL, arguments);
  }

  @ExportMessage
  static boolean hasExecutableName(LoxObject function) {
    return nameOf(function) != null;
  }

  @ExportMessage
  static Object getExecutableName(LoxObject function) throws UnsupportedMessageException {
    return Answers.orUnsupported(nameOf(function));
  }

  @ExportMessage
  static boolean hasSourceLocation(LoxObject function) {
    return locationOf(function) != null;
  }

  @ExportMessage
  static SourceSection getSourceLocation(LoxObject function) throws UnsupportedMessageException {
    return Answers.orUnsupported(locationOf(function));
  }

  private static @Nullable String nameOf(LoxObject function) {
    Object code = Callables.codeOf(function);
    return code instanceof Builtin builtin
        ? builtin.name()
        : code instanceof LoxFunction closure ? closure.code().name() : null;
  }

  @TruffleBoundary
  private static @Nullable SourceSection locationOf(LoxObject function) {
    return Callables.codeOf(function) instanceof LoxFunction closure
        ? closure.code().target().getRootNode().getSourceSection()
        : null;
  }
}
