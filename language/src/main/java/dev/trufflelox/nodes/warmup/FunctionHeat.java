package dev.trufflelox.nodes.warmup;

import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.RootNode;

/**
 * Ranks a function in Truffle's compilation queue by the work of its callees too. By its own count
 * it would wait behind each of the small functions that it is going to inline.
 */
public final class FunctionHeat {
  /** A report costs as much as several interpreted nodes. */
  private static final int REPORT_EVERY = 128;

  private static final int CALLS_TO_BE_WARM = 200;

  private final WarmUp clock;
  private long calls;
  private int unreported;
  private volatile boolean wasInlined;
  private volatile boolean wasCompiled;

  public FunctionHeat(WarmUp clock) {
    this.clock = clock;
  }

  /** Returns what to pass to {@link #leave}. */
  public long enter() {
    return clock.tick();
  }

  public void leave(RootNode function, long start) {
    if (++calls == CALLS_TO_BE_WARM) {
      clock.noteWarmFunction();
    }
    unreported += clock.callWorth() + clock.worthSince(start);
    if (unreported >= REPORT_EVERY) {
      LoopNode.reportLoopCount(function, unreported);
      unreported = 0;
    }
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
    if (needs) {
      wasCompiled = true;
      clock.lastCompiled = this;
    }
    return needs;
  }

  /** Whether it has been compiled by itself, before the compilation that is under way. */
  public boolean hasOwnCode() {
    return wasCompiled && clock.lastCompiled != this;
  }
}
