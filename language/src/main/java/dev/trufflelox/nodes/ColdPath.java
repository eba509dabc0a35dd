package dev.trufflelox.nodes;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.dsl.NeverDefault;

/**
 * A way through a node that compiled code leaves out until it has been taken. It is Truffle's
 * {@code BranchProfile} with a {@link DeoptAllowance}.
 */
public final class ColdPath {
  private static final int RARE_TIMES = 100;

  private final DeoptAllowance allowance = new DeoptAllowance();
  @CompilationFinal private boolean wasTaken;
  private int timesToGo;

  @NeverDefault
  public static ColdPath create() {
    return new ColdPath();
  }

  /** One that would slow the code around it, and so stays out until it is taken often. */
  @NeverDefault
  public static ColdPath createCostly() {
    ColdPath path = new ColdPath();
    path.timesToGo = RARE_TIMES;
    return path;
  }

  public boolean wasTaken() {
    return wasTaken;
  }

  public void enter() {
    if (!wasTaken) {
      if (CompilerDirectives.inCompiledCode()) {
        allowance.deoptimize();
      }
      if (--timesToGo <= 0 || allowance.invalidations() > 0) {
        wasTaken = true;
      }
    }
  }
}
