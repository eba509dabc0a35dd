package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.values.Nil;

/** {@code callee(arguments)}. */
public final class CallNode extends CallSiteNode {
  @Child private ExpressionNode callee;
  @Child private DispatchNode dispatch = DispatchNode.create();

  public CallNode(ExpressionNode callee, ExpressionNode[] arguments) {
    super(arguments);
    this.callee = callee;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return dispatch.execute(callee.execute(frame), evaluateArguments(frame, Nil.NIL));
  }
}
