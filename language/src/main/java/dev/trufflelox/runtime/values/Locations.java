package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleStackTrace;
import com.oracle.truffle.api.TruffleStackTraceElement;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import org.jspecify.annotations.Nullable;

/** Where in the source an error is. */
public final class Locations {
  private Locations() {}

  /** The line that the book would report for an error at the node, or 0 if it has no place. */
  @TruffleBoundary
  public static int lineOf(@Nullable Node location) {
    SourceSection section = location == null ? null : location.getEncapsulatingSourceSection();
    return section == null ? 0 : section.getEndLine();
  }

  /** The text of the expression that failed, for what its values alone don't tell. */
  public static String codeAt(Node location) {
    SourceSection section = location.getEncapsulatingSourceSection();
    return section == null ? "" : section.getCharacters().toString();
  }

  /** The innermost place in the source that the exception came from. */
  public static @Nullable Node siteOf(AbstractTruffleException exception) {
    if (exception instanceof LoxError && exception.getLocation() != null) {
      return exception.getLocation();
    }
    for (TruffleStackTraceElement frame : TruffleStackTrace.getStackTrace(exception)) {
      if (lineOf(frame.getLocation()) > 0) {
        return frame.getLocation();
      }
    }
    return null;
  }
}
