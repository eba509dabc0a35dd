package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.values.Values;

/** {@code a and b}, or {@code a or b}. */
public final class LogicalNode extends ExpressionNode {
  @Child private ExpressionNode left;
  @Child private ExpressionNode right;
  private final boolean isOr;
  private final BranchCounter leftDecides = new BranchCounter();

  public LogicalNode(ExpressionNode left, boolean isOr, ExpressionNode right) {
    this.left = left;
    this.isOr = isOr;
    this.right = right;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Object value = left.execute(frame);
    return leftDecides.count(Values.isTruthy(value) == isOr) ? value : right.execute(frame);
  }

  @Override
  public boolean test(VirtualFrame frame) {
    return leftDecides.count(left.test(frame) == isOr) ? isOr : right.test(frame);
  }
}
