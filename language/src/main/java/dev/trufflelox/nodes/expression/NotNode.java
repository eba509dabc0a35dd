package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.PredicateNode;

/** {@code !a}. */
public final class NotNode extends PredicateNode {
  @Child private ExpressionNode operand;

  public NotNode(ExpressionNode operand) {
    this.operand = operand;
  }

  @Override
  public boolean test(VirtualFrame frame) {
    return !operand.test(frame);
  }
}
