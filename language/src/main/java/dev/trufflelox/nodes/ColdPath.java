package dev.trufflelox.nodes;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.dsl.NeverDefault;

/**
 * A way through a node that compiled code leaves out until it has been taken. It is Truffle's
 * {@code BranchProfile} with a {@link DeoptAllowance}.
 */
public final class ColdPath {
  private final DeoptAllowance allowance = new DeoptAllowance();
  @CompilationFinal private boolean wasTaken;

  @NeverDefault
  public static ColdPath create() {
    return new ColdPath();
  }

  public boolean wasTaken() {
    return wasTaken;
  }

  public void enter() {
    if (!wasTaken) {
      if (CompilerDirectives.inCompiledCode()) {
        allowance.deoptimize();
      }
      wasTaken = true;
    }
  }
}
