package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.ExpressionNode;

/** The conditions of an {@code if} or a {@code ?:}, side by side so that a chain is not deep. */
public final class ChoiceNode extends Node {
  @Children private final ExpressionNode[] conditions;

  @CompilationFinal(dimensions = 1)
  private final BranchCounter[] counters;

  public ChoiceNode(ExpressionNode[] conditions) {
    this.conditions = conditions;
    this.counters = new BranchCounter[conditions.length];
    for (int i = 0; i < counters.length; i++) {
      counters[i] = new BranchCounter();
    }
  }

  boolean holds(VirtualFrame frame, int index) {
    return counters[index].count(conditions[index].test(frame));
  }
}
