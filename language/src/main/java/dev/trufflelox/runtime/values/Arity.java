package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.nodes.Node;

/** How many arguments a callee accepts. Both bounds are allowed. */
public record Arity(int min, int max) {
  public static final Arity NONE = exactly(0);

  public static Arity exactly(int count) {
    return new Arity(count, count);
  }

  public boolean accepts(int count) {
    return min <= count && count <= max;
  }

  @TruffleBoundary
  public LoxError error(int count, Node location) {
    String expected = min == max ? Integer.toString(min) : min + " to " + max;
    return new LoxError(location, "Expected " + expected + " arguments but got " + count + ".");
  }

  /** For a call from outside, whose mistake interop reports in the caller's own terms. */
  public void checkIncoming(int count) throws ArityException {
    if (!accepts(count)) {
      CompilerDirectives.transferToInterpreter();
      throw ArityException.create(min, max, count);
    }
  }
}
