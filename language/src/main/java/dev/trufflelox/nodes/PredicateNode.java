package dev.trufflelox.nodes;

import com.oracle.truffle.api.frame.VirtualFrame;

/** An expression whose value is always a boolean. */
public abstract class PredicateNode extends ExpressionNode {
  @Override
  public abstract boolean test(VirtualFrame frame);

  @Override
  public final Object execute(VirtualFrame frame) {
    return test(frame);
  }
}
