package dev.trufflelox.runtime;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.RootNode;

/**
 * Keeps handlers away from the very end of a thread's stack. A {@code catch} block that ran there
 * could be the first to use some Java class, and a class whose initializer overflows is broken for
 * the rest of the JVM's life. So the JVM's error is left to unwind until there is room, and only
 * then becomes a Lox error.
 *
 * <p>So that it passes no handler on the way, a function with a {@code try} only starts where there
 * is twice that room. Java can measure room only by using it, which is too slow for every call, so
 * a depth that had room once is assumed to have it until the next overflow. If calls have grown
 * since, as when compiled code is dropped, {@link SkippedCleanups} still runs their {@code finally}
 * blocks.
 */
public final class StackReserve {
  /** From about 50 KB when the probe is compiled, to three times that. */
  private static final int PROBE_FRAMES = 600;

  /** Calls between two probes. */
  private static final int STEP = 8;

  /** A stack that holds no more calls than this has nothing to spare. */
  private static final int SHALLOW = 16;

  static {
    // Truffle initializes a class when the JVM's first call ends, which may be in an overflow.
    RootNode.createConstantNode(true).getCallTarget().call();
  }

  private final SkippedCleanups skippedCleanups = new SkippedCleanups();

  // The depths of calls at which a function with a try starts without a probe.
  private int leastTrusted;
  private int mostTrusted = SHALLOW;

  /** While the JVM's error unwinds. */
  private int nextProbeDepth = Integer.MAX_VALUE;

  StackReserve() {}

  public SkippedCleanups skippedCleanups() {
    return skippedCleanups;
  }

  /** Overflows now, unless handlers at this depth of calls will have room to run. */
  public void requireForHandlers(int depth) {
    if (CompilerDirectives.injectBranchProbability(
        CompilerDirectives.SLOWPATH_PROBABILITY, depth > mostTrusted || depth < leastTrusted)) {
      probeForHandlers(depth);
    }
  }

  @TruffleBoundary(transferToInterpreterOnException = false)
  private void probeForHandlers(int depth) {
    if (depth > SHALLOW) {
      probe(2 * PROBE_FRAMES);
    }
    // A handler on the way out of an overflow leaves the next recursion to start afresh.
    boolean isOnTheWayOut = depth > SHALLOW && depth < leastTrusted;
    leastTrusted = isOnTheWayOut ? 1 + depth / 2 : 0;
    mostTrusted = Math.max(SHALLOW, depth + STEP);
  }

  /** Throws the JVM's error again, unless there is room to handle it at this depth of calls. */
  public void requireAfterOverflow(int depth) {
    if (depth > nextProbeDepth) {
      throw new StackOverflowError();
    }
    if (depth > SHALLOW) {
      // A failed probe is slow, so a deep stack takes long steps where it has no handlers.
      nextProbeDepth = Math.min(depth - STEP, Math.max(mostTrusted, depth - depth / 64));
      probe(PROBE_FRAMES);
    }
    // The nearest handlers may call functions with a try too. A call from far out starts afresh.
    boolean isFirstSinceProbe = leastTrusted == 0;
    mostTrusted += isFirstSinceProbe ? STEP : 0;
    leastTrusted = 1 + depth / 2;
    try {
      nextProbeDepth = Integer.MAX_VALUE;
      skippedCleanups.run();
    } finally {
      // One of the blocks may have overflowed in turn.
      nextProbeDepth = Integer.MAX_VALUE;
    }
  }

  private static void probe(int frames) {
    descend(frames, 1, 2, 3, 4, 5, 6, 7, 8);
  }

  /** The numbers are live across the call, and so take room in each frame. */
  private static long descend(
      int frames, long a, long b, long c, long d, long e, long f, long g, long h) {
    long below = frames == 0 ? 0 : descend(frames - 1, b, c, d, e, f, g, h, a + frames);
    return (((below ^ a) * b ^ c) * d ^ e) * f ^ g * (below + h);
  }
}
