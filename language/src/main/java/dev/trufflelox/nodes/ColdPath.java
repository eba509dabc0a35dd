package dev.trufflelox.nodes;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.NeverDefault;

/**
 * A way through a node that compiled code leaves out until it has been taken, as with Truffle's
 * {@code BranchProfile}. But under the option {@code lox.WarmUp}, taking it does not throw that
 * code away at once: the interpreter steps in for the one time. So the {@code return} at the end of
 * a long search costs microseconds, and not a compilation.
 */
public final class ColdPath {
  /** So many visits to the interpreter cost much less than the compilation that ends them. */
  private static final int MAX_VISITS = 200;

  private final Assumption isRare = Assumption.create("rare path");
  @CompilationFinal private boolean wasTaken;
  private int visits;

  @NeverDefault
  public static ColdPath create() {
    return new ColdPath();
  }

  public boolean wasTaken() {
    return wasTaken;
  }

  public void enter() {
    if (CompilerDirectives.inInterpreter()) {
      wasTaken = true;
    } else if (!wasTaken && isRare.isValid()) {
      countVisit();
      CompilerDirectives.transferToInterpreter();
    }
  }

  @TruffleBoundary
  private void countVisit() {
    if (++visits >= MAX_VISITS || NodeLanguage.get(null).warmUp() == null) {
      isRare.invalidate();
    }
  }
}
