package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;

/**
 * Tells the compiler how likely a branch is. Unlike Truffle's profiles it does not leave out a side
 * that was never taken: compiling a function again costs more than that saves.
 */
final class BranchCounter {
  private static final int MAX_COUNT = 1 << 29;

  @CompilationFinal private int taken = 1;
  @CompilationFinal private int skipped = 1;

  boolean count(boolean condition) {
    if (CompilerDirectives.inCompiledCode()) {
      return CompilerDirectives.injectBranchProbability(
          (double) taken / (taken + skipped), condition);
    }
    if (condition) {
      taken = Math.min(taken + 1, MAX_COUNT);
    } else {
      skipped = Math.min(skipped + 1, MAX_COUNT);
    }
    return condition;
  }
}
