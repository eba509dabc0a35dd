package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.PredicateNode;
import dev.trufflelox.runtime.values.Nil;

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
