package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleStackTrace;
import com.oracle.truffle.api.TruffleStackTraceElement;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.Nil;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives an error that was caught, kept and thrown again the line and the trace of its first throw.
 * Only the host ever sees a trace, so this waits until the error leaves Lox, and a program that
 * catches it again pays nothing.
 *
 * <p>Truffle records a frame when an exception leaves it. So the first exception knows the calls
 * from its origin up to the function that caught it, and the last one supplies those further out.
 */
public final class Rethrows {
  private Rethrows() {}

  /** What to throw to the host in place of the error. */
  @TruffleBoundary
  public static AbstractTruffleException asFirstThrown(LoxError error) {
    AbstractTruffleException first = firstThrow(error);
    return first instanceof LoxError own ? own.prepareReport() : first;
  }

  private static AbstractTruffleException firstThrow(LoxError error) {
    if (!(error.thrownValue() instanceof LoxInstance value)) {
      return error;
    }
    AbstractTruffleException origin = value.origin();
    if (origin == null || origin == error) {
      return error;
    }
    if (origin instanceof SyntaxError) {
      // A compile error can't show a message that the program has changed.
      return error.getMessage().equals(origin.getMessage()) ? origin : error;
    }
    LoxError restored =
        origin instanceof LoxError first ? join(first, error) : new LoxError(origin);
    value.setOrigin(restored);
    return restored.carrying(value);
  }

  private static LoxError join(LoxError first, LoxError last) {
    List<TruffleStackTraceElement> inner = TruffleStackTrace.getStackTrace(first);
    int catcher = 0;
    while (catcher < inner.size() && !isMisplaced(inner.get(catcher))) {
      catcher++;
    }
    if (catcher == inner.size()) {
      // Its trace was completed on the stack that it was thrown on.
      return first;
    }
    List<TruffleStackTraceElement> frames = new ArrayList<>(inner.subList(0, catcher + 1));
    frames.addAll(framesOutside(functionOf(inner.get(catcher)), last));
    return TraceReplay.through(frames, first.withoutTrace());
  }

  /**
   * Asked for a trace, Truffle completes it with the present stack. The first of those frames gets
   * the location at which the exception was caught, which lies in some other function.
   */
  private static boolean isMisplaced(TruffleStackTraceElement frame) {
    return !Objects.equals(functionOf(frame), frame.getTarget().getRootNode().getSourceSection());
  }

  /** The frames that the error has left: those beyond the function, or all if it had returned. */
  private static List<TruffleStackTraceElement> framesOutside(
      @Nullable SourceSection function, LoxError error) {
    List<TruffleStackTraceElement> all = TruffleStackTrace.getStackTrace(error);
    int stillRunning = TruffleStackTrace.getStackTrace(LoxError.thrown(null, Nil.NIL)).size();
    List<TruffleStackTraceElement> left = all.subList(0, Math.max(0, all.size() - stillRunning));
    for (int i = 0; i < left.size(); i++) {
      if (Objects.equals(function, functionOf(left.get(i)))) {
        return left.subList(i + 1, left.size());
      }
    }
    return left;
  }

  private static @Nullable SourceSection functionOf(TruffleStackTraceElement frame) {
    return TraceReplay.rootOf(frame).getSourceSection();
  }
}
