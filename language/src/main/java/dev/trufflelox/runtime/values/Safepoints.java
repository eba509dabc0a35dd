package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;

/**
 * Lets the host interrupt or cancel a long loop of plain Java. Truffle stops a thread only where it
 * polls for a safepoint, which Lox's own loops and calls do by themselves.
 */
public final class Safepoints {
  private static final int ITERATIONS_BETWEEN_POLLS = 1 << 12;

  private Safepoints() {}

  /** For a loop whose iterations are so short that a poll in each would show. */
  public static void pollSometimes(Node location, int iteration) {
    if (((iteration + 1) & (ITERATIONS_BETWEEN_POLLS - 1)) == 0) {
      TruffleSafepoint.poll(location);
    }
  }
}
