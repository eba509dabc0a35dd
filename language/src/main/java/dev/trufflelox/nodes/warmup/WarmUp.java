package dev.trufflelox.nodes.warmup;

import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The clock of the option {@code lox.WarmUp}. It ticks once for each interpreted call and each
 * interpreted iteration of a loop.
 *
 * <p>Graal is Java code that starts cold, so for the first second three threads are busy: the
 * interpreter, Graal, and HotSpot compiling Graal. The interpreter's work is worth the least. Where
 * there are fewer cores it steps aside, once the program has shown that it is not a short one.
 */
public final class WarmUp {
  private static final int BUSY_THREADS = 3;
  private static final int TICKS_BEFORE_FIRST_PAUSE = 600_000;

  // The longer the compiler has been waited for, the less likely the program is about to end.
  private static final int TICKS_BETWEEN_FIRST_PAUSES = 4_000;
  private static final int TICKS_BETWEEN_LATER_PAUSES = 800;
  private static final int FIRST_PAUSES = 100;

  private static final long PAUSE_NANOS = 2_000_000;

  /** HotSpot is done with Graal by then, and a long compilation must not hold the program up. */
  private static final int MAX_PAUSES = 900;

  /** Compiled code is entered at the next call or iteration, so it is of less use to a long one. */
  private static final int MAX_WORTH = 2_000;

  /** With so many warm functions, no one compilation is worth waiting for. */
  private static final int WIDE_PROGRAM = 150;

  /**
   * A wide program keeps the compiler busy for long, so its functions must join the queue early.
   */
  private static final int CALL_WORTH_IF_WIDE = 10;

  /** The compiler's thread sets it. */
  volatile @Nullable FunctionHeat lastCompiled;

  private long ticks;
  private int warmFunctions;
  private int callWorth;
  private long nextPause;
  private int pauses;

  public WarmUp() {
    boolean hasEnoughCores = Runtime.getRuntime().availableProcessors() >= BUSY_THREADS;
    nextPause = hasEnoughCores ? Long.MAX_VALUE : TICKS_BEFORE_FIRST_PAUSE;
  }

  public long now() {
    return ticks;
  }

  /** Returns the time. */
  long tick() {
    if (++ticks == nextPause) {
      stepAside();
    }
    return ticks;
  }

  /** What compiling a call or an iteration that began at that time would have saved. */
  int worthSince(long start) {
    return (int) Math.min(ticks - start, MAX_WORTH);
  }

  /** What a call counts for, beyond the one that Truffle counts. */
  int callWorth() {
    return callWorth;
  }

  void noteWarmFunction() {
    if (++warmFunctions == WIDE_PROGRAM) {
      nextPause = Long.MAX_VALUE;
      callWorth = CALL_WORTH_IF_WIDE;
    }
  }

  private void stepAside() {
    if (CompilerQueue.isBusy()) {
      pauses++;
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    if (pauses < MAX_PAUSES) {
      nextPause =
          ticks + (pauses < FIRST_PAUSES ? TICKS_BETWEEN_FIRST_PAUSES : TICKS_BETWEEN_LATER_PAUSES);
    }
  }
}
