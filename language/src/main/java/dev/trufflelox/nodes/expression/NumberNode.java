package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;

/** A number literal. */
public final class NumberNode extends ExpressionNode {
  private final double value;
  private final Double boxed;

  public NumberNode(double value) {
    this.value = value;
    this.boxed = value;
  }

  double value() {
    return value;
  }

  @Override
  public double executeDouble(VirtualFrame frame) {
    return value;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return boxed;
  }
}
