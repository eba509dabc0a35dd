package dev.trufflelox.nodes.expression;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.nodes.PredicateNode;
import com.oracle.truffle.api.frame.VirtualFrame;

/** {@code a == nil}, which needs no types. */
public final class IsNilNode extends PredicateNode {
  @Child private ExpressionNode operand;

  public IsNilNode(ExpressionNode operand) {
    this.operand = operand;
  }

  @Override
  public boolean executeBoolean(VirtualFrame frame) {
    return operand.execute(frame) == Nil.NIL;
  }
}
