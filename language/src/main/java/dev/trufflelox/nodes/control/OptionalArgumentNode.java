package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;

/**
 * The first value of a parameter with a default. The callee fills in what is missing, so no caller
 * needs to know of defaults. Once a call is inlined the number of its arguments is a constant, and
 * the test is gone.
 */
public final class OptionalArgumentNode extends ExpressionNode {
  private final int index;
  private final BranchCounter isGiven = new BranchCounter();
  @Child private ExpressionNode defaultValue;

  public OptionalArgumentNode(int index, ExpressionNode defaultValue) {
    this.index = index;
    this.defaultValue = defaultValue;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Object[] arguments = frame.getArguments();
    return isGiven.count(index < arguments.length) ? arguments[index] : defaultValue.execute(frame);
  }
}
