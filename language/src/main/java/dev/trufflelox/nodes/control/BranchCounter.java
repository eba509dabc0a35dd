package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;

/**
 * Tells the compiler how likely a branch is. Unlike Truffle's {@code CountingConditionProfile}, it
 * does not leave out a side that was never taken.
 */
final class BranchCounter {
  private static final int MAX_COUNT = 1 << 29;

  @CompilationFinal private int taken;
  @CompilationFinal private int total;

  boolean count(boolean condition) {
    if (CompilerDirectives.inCompiledCode()) {
      // Threads may race on the counts.
      double probability = Math.min((taken + 1.0) / (total + 2.0), 1);
      return CompilerDirectives.injectBranchProbability(probability, condition);
    }
    if (total < MAX_COUNT) {
      total++;
      if (condition) {
        taken++;
      }
    }
    return condition;
  }

  boolean hasCounted() {
    return total > 0;
  }
}
