package dev.trufflelox.runtime;

import com.oracle.truffle.api.nodes.RootNode;

/**
 * Keeps Lox code away from the very end of a thread's stack after an overflow. A {@code catch}
 * block that ran there could be the first to use some Java class, and a class whose initializer
 * overflows is broken for the rest of the JVM's life. So the JVM's error is left to unwind until
 * there is room, and only then becomes a Lox error.
 */
public final class StackReserve {
  /** From about 50 KB when the probe is compiled, to three times that. */
  private static final int PROBE_FRAMES = 600;

  /** Calls to unwind between two probes. A stack that holds fewer has nothing to spare. */
  private static final int STEP = 16;

  static {
    // Truffle initializes a class when the JVM's first call ends, which may be in an overflow.
    RootNode.createConstantNode(true).getCallTarget().call();
  }

  private int nextProbeDepth = Integer.MAX_VALUE;

  StackReserve() {}

  /** Throws the JVM's error again, unless there is room to handle it at this depth of calls. */
  public void require(int depth) {
    if (depth > nextProbeDepth) {
      throw new StackOverflowError();
    }
    if (depth > STEP) {
      // Compiled frames are small, and a failed probe is slow, so a deep stack takes long steps.
      nextProbeDepth = depth - Math.max(STEP, depth / 64);
      probe(PROBE_FRAMES, 1, 2, 3, 4, 5, 6, 7, 8);
    }
    nextProbeDepth = Integer.MAX_VALUE;
  }

  /** The numbers are live across the call, and so take room in each frame. */
  private static long probe(
      int frames, long a, long b, long c, long d, long e, long f, long g, long h) {
    long below = frames == 0 ? 0 : probe(frames - 1, b, c, d, e, f, g, h, a + frames);
    return (((below ^ a) * b ^ c) * d ^ e) * f ^ g * (below + h);
  }
}
