package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;

/** {@code a ? b : c ? d : otherwise}. */
public final class ConditionalNode extends ExpressionNode {
  @Children private final ExpressionNode[] conditions;
  @Children private final ExpressionNode[] values;
  @Child private ExpressionNode otherwise;

  @CompilationFinal(dimensions = 1)
  private final BranchCounter[] counters;

  public ConditionalNode(
      ExpressionNode[] conditions, ExpressionNode[] values, ExpressionNode otherwise) {
    this.conditions = conditions;
    this.values = values;
    this.otherwise = otherwise;
    this.counters = new BranchCounter[conditions.length];
    for (int i = 0; i < counters.length; i++) {
      counters[i] = new BranchCounter();
    }
  }

  @Override
  @ExplodeLoop(kind = ExplodeLoop.LoopExplosionKind.FULL_UNROLL_UNTIL_RETURN)
  public Object execute(VirtualFrame frame) {
    for (int i = 0; i < values.length; i++) {
      if (counters[i].count(conditions[i].test(frame))) {
        return values[i].execute(frame);
      }
    }
    return otherwise.execute(frame);
  }
}
