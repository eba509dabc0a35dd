package dev.trufflelox.nodes.warmup;

import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.RootNode;

/**
 * Ranks a function in Truffle's compilation queue by the work of its callees too. By its own count
 * it would wait behind each of the small functions that it is going to inline.
 */
public final class FunctionHeat {
  private final WarmUp clock;
  private volatile boolean wasInlined;

  public FunctionHeat(WarmUp clock) {
    this.clock = clock;
  }

  /** Returns what to pass to {@link #leave}, which is never 0. */
  public long enter() {
    return clock.tick();
  }

  public void leave(RootNode function, long start) {
    LoopNode.reportLoopCount(function, clock.worthSince(start));
  }

  public void noteInlined() {
    wasInlined = true;
  }

  /**
   * A function that was inlined while it waited may have no other caller. It leaves the queue, and
   * rejoins it the next time that it is interpreted.
   */
  public boolean stillNeedsCompiling() {
    boolean needs = !wasInlined;
    wasInlined = false;
    return needs;
  }
}
