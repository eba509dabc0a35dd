package dev.trufflelox.nodes;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;

/**
 * A node with a quick path for unboxed numbers, and a general one for any values.
 *
 * <p>It is by hand what the DSL would generate, with one difference: it can go back. Where numbers
 * meet other values, compiled code has to box them. So a node that has met a few other values, and
 * then a long run of numbers, gets one second chance.
 */
public abstract class NumberSpeculationNode extends ExpressionNode {
  private static final int MAX_OTHERS = 100;
  private static final int RUN_FOR_SECOND_CHANCE = 2_000;

  @CompilationFinal private boolean expectsNumbers;
  @CompilationFinal private boolean isSettled;
  @CompilationFinal private byte others;
  private short run;

  @Override
  public final boolean expectsNumbers() {
    return expectsNumbers;
  }

  /** Whether the general path is for good, and has nothing more to {@link #learn}. */
  protected final boolean isSettled() {
    return isSettled;
  }

  /** As {@link #learn}, for a node that passes its operand's value on, and so follows its lead. */
  protected final boolean learnFrom(ExpressionNode operand, Object value) {
    if (value instanceof Double) {
      return (others == 0 || (CompilerDirectives.inInterpreter() && operand.expectsNumbers()))
          && learn(true);
    }
    return learn(false);
  }

  /** For when the quick path has met a value that it can't take. */
  protected final void leaveQuickPath(Object met) {
    CompilerDirectives.transferToInterpreterAndInvalidate();
    expectsNumbers = false;
    dropShortcuts();
    // The general path may never get to learn of it: the next operand can throw.
    if (!(met instanceof Double)) {
      learn(false);
    }
  }

  /** Notes what the general path has met. Returns whether the node now expects numbers. */
  protected final boolean learn(boolean metNumbers) {
    if (others == 0) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
    }
    if (CompilerDirectives.inCompiledCode()) {
      return false;
    }
    if (!metNumbers) {
      run = 0;
      isSettled = ++others >= MAX_OTHERS;
      return false;
    }
    if (others > 0) {
      if (++run < RUN_FOR_SECOND_CHANCE) {
        return false;
      }
      others = MAX_OTHERS;
    }
    expectsNumbers = true;
    return true;
  }
}
