package dev.trufflelox.nodes;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.nodes.warmup.WarmUp;

/**
 * Decides whether compiled code that has met a path which it left out is thrown away.
 *
 * <p>Going back to the interpreter is called deoptimisation. Usually it also invalidates the code,
 * which is then compiled again. Under the option {@code lox.WarmUp} the code is kept until the
 * interpreter has done about as much work in its place as compiling would be. So the {@code return}
 * at the end of a long search costs microseconds, and not a compilation.
 */
public final class DeoptAllowance {
  private static final int MAX_DEOPTS = 200;

  /** Interpreted calls and loop iterations. They take about as long as a small compilation. */
  private static final int MAX_TICKS = 200_000;

  private int deopts;
  private long firstTick;
  private int invalidations;

  /** The rest of the current call runs in the interpreter. */
  public void deoptimize() {
    if (isUsedUp()) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
    } else {
      CompilerDirectives.transferToInterpreter();
    }
  }

  /** How often code has been thrown away. */
  public int invalidations() {
    return invalidations;
  }

  @TruffleBoundary
  private boolean isUsedUp() {
    WarmUp warmUp = NodeLanguage.get(null).warmUp();
    if (warmUp != null) {
      if (deopts++ == 0) {
        firstTick = warmUp.now();
      }
      if (deopts < MAX_DEOPTS && warmUp.now() - firstTick < MAX_TICKS) {
        return false;
      }
    }
    deopts = 0;
    invalidations++;
    return true;
  }
}
