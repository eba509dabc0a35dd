package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.ExceptionType;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import org.jspecify.annotations.Nullable;

/**
 * What {@code exit(code)} throws. Nothing in Lox catches it, and it leaves the host's JVM alone.
 */
@ExportLibrary(InteropLibrary.class)
@SuppressWarnings("serial")
public final class Exit extends AbstractTruffleException {
  private final int status;

  @TruffleBoundary
  public Exit(@Nullable Node location, int status) {
    super("The program called exit(" + status + ").", location);
    this.status = status;
  }

  @ExportMessage
  ExceptionType getExceptionType() {
    return ExceptionType.EXIT;
  }

  @ExportMessage
  int getExceptionExitStatus() {
    return status;
  }
}
