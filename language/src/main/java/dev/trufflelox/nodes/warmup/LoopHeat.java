package dev.trufflelox.nodes.warmup;

import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;

/**
 * Ranks a running loop in Truffle's compilation queue by the work of its iterations. The queue
 * counts nothing for a loop, which would wait behind every function.
 */
public final class LoopHeat {
  private static final int REPORT_EVERY = 1 << 14;

  private final WarmUp clock;

  private int recent;
  private long unreported;

  public LoopHeat(WarmUp clock) {
    this.clock = clock;
  }

  /** Returns what to pass to {@link #endIteration}. */
  public long beginIteration() {
    return clock.tick();
  }

  public void endIteration(Node iteration, long start) {
    recent += 1 + clock.worthSince(start);
    if (recent >= REPORT_EVERY) {
      report(iteration.getParent());
    }
  }

  private void report(Node loop) {
    unreported += recent;
    recent = 0;
    RootNode queued = CompilerQueue.rootOf(loop);
    if (queued != null) {
      LoopNode.reportLoopCount(queued, (int) Math.min(unreported, Integer.MAX_VALUE));
      unreported = 0;
    }
  }
}
