package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;

/** Lets the host interrupt or cancel a long loop of plain Java. */
public final class Safepoints {
  private static final int ROUNDS_BETWEEN_POLLS = 1 << 12;

  private Safepoints() {}

  /** For a loop whose rounds are so short that a poll in each would show. */
  public static void pollSometimes(Node location, int round) {
    if (((round + 1) & (ROUNDS_BETWEEN_POLLS - 1)) == 0) {
      TruffleSafepoint.poll(location);
    }
  }
}
