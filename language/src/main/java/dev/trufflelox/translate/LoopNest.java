package dev.trufflelox.translate;

import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.nodes.control.SeparateLoopNode;
import dev.trufflelox.nodes.control.WhileNode;

/**
 * Cuts one function's nests of loops into layers that are compiled apart. The compiler's time grows
 * steeply with a nest's depth, and all other code would wait for it. Layers are counted from the
 * innermost loop, where the time is spent.
 */
final class LoopNest {
  private static final int MAX_LAYER = 12;

  private int openLoops;

  /** The levels of loops seen so far in the innermost open one, down to the next cut. */
  private int levels;

  /** Call before translating a loop's body. Returns what to pass to {@link #leave}. */
  int enter() {
    int besideIt = levels;
    levels = 0;
    openLoops++;
    return besideIt;
  }

  StatementNode leave(int besideIt, WhileNode loop) {
    openLoops--;
    boolean isCut = levels + 1 == MAX_LAYER && openLoops > 0;
    levels = Math.max(besideIt, isCut ? 0 : levels + 1);
    return isCut ? new SeparateLoopNode(loop) : loop;
  }
}
