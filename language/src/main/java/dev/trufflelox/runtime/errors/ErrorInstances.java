package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.ForeignValues;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.Locations;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;

/** Instances of {@code Error}: what {@code catch} makes of an exception, and the way back. */
public final class ErrorInstances {
  // Every Error starts with these fields, so their locations are fixed.
  private static final int MESSAGE = 0;
  private static final int LINE = 1;

  private ErrorInstances() {}

  /** For an instance that has just been allocated. */
  public static void initialize(LoxInstance error, Object message, int line) {
    error.setReference(MESSAGE, message);
    error.setNumber(LINE, line);
  }

  /** False for an exit or an interrupt. Cancellation and resource limits never come this way. */
  public static boolean isCatchable(AbstractTruffleException exception) {
    return exception instanceof LoxError || hasCatchableType(exception);
  }

  @TruffleBoundary
  private static boolean hasCatchableType(AbstractTruffleException exception) {
    try {
      ExceptionType type = InteropLibrary.getUncached().getExceptionType(exception);
      return type == ExceptionType.RUNTIME_ERROR || type == ExceptionType.PARSE_ERROR;
    } catch (UnsupportedMessageException e) {
      throw CompilerDirectives.shouldNotReachHere(e);
    }
  }

  /** The value for {@code catch}. A foreign exception is kept in its field {@code cause}. */
  @TruffleBoundary
  public static LoxInstance describing(AbstractTruffleException exception, Node catcher) {
    Language language = Language.get(catcher);
    LoxClass errorClass = (LoxClass) language.library().errorClass();
    LoxInstance error = errorClass.layout().allocate(errorClass);
    String message = exception.getMessage();
    initialize(
        error,
        LoxString.of(message == null ? ForeignValues.display(exception) : message),
        Locations.lineOf(Locations.siteOf(exception)));
    if (!(exception instanceof LoxError || exception instanceof SyntaxError)) {
      Fields.set(error, language.intern("cause"), exception);
    }
    return error;
  }
}
