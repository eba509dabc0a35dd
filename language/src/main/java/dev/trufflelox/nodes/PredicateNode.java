package dev.trufflelox.nodes;

import com.oracle.truffle.api.frame.VirtualFrame;

/** An expression whose value is always a boolean. */
public abstract class PredicateNode extends ExpressionNode {
  @Override
  public abstract boolean executeBoolean(VirtualFrame frame);

  @Override
  public Object execute(VirtualFrame frame) {
    return executeBoolean(frame);
  }

  @Override
  public final boolean test(VirtualFrame frame) {
    return executeBoolean(frame);
  }
}
