package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.DeoptAllowance;

/**
 * What the compiled code of one function does at a branch that had never run when it was compiled.
 * The nodes there have not specialised, so there is nothing to compile.
 *
 * <p>At first it speculates that such branches stay unused, and deoptimises if one does not. But an
 * interpreter loop that meets a new opcode now and then would be compiled over and over. So after a
 * few invalidations it takes a detour: it calls the interpreter for the branch, and carries on.
 * When detours have cost about as much as compiling, it is compiled again with those branches in.
 */
public final class UnseenBranches {
  private static final int MAX_INVALIDATIONS = 3;
  private static final int FIRST_DETOUR_BUDGET = 2_000_000;

  private final DeoptAllowance allowance = new DeoptAllowance();
  @CompilationFinal private boolean takesDetours;
  private long detours;
  private long detourBudget = FIRST_DETOUR_BUDGET;

  boolean takesDetours() {
    return takesDetours;
  }

  void deoptimize(VirtualFrame frame) {
    allowance.deoptimize();
    if (allowance.invalidations() >= MAX_INVALIDATIONS) {
      takesDetours = true;
      // A detour needs the frame on the heap, and Graal must know that before it compiles.
      frame.materialize();
    }
  }

  /** Compiled code calls this when it is back from the interpreter. */
  void countDetour() {
    if (++detours >= detourBudget) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      detours = 0;
      detourBudget *= 2;
    }
  }
}
