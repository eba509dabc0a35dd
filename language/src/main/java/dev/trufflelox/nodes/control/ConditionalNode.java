package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;

/** {@code a ? b : c ? d : otherwise}. */
public final class ConditionalNode extends ExpressionNode {
  @Child private ChoiceNode choice;
  @Children private final ExpressionNode[] values;
  @Child private ExpressionNode otherwise;

  public ConditionalNode(ChoiceNode choice, ExpressionNode[] values, ExpressionNode otherwise) {
    this.choice = choice;
    this.values = values;
    this.otherwise = otherwise;
  }

  @Override
  @ExplodeLoop(kind = ExplodeLoop.LoopExplosionKind.FULL_UNROLL_UNTIL_RETURN)
  public Object execute(VirtualFrame frame) {
    for (int i = 0; i < values.length; i++) {
      if (choice.holds(frame, i)) {
        return values[i].execute(frame);
      }
    }
    return otherwise.execute(frame);
  }
}
