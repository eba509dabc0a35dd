package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;

/** {@code super.name(arguments)}. */
public final class SuperCallNode extends CallSiteNode {
  @Child private ExpressionNode receiver;
  @Child private ExpressionNode method;
  @Child private DispatchNode dispatch = DispatchNode.create();

  public SuperCallNode(ExpressionNode receiver, ExpressionNode method, ExpressionNode[] arguments) {
    super(arguments);
    this.receiver = receiver;
    this.method = method;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return dispatch.execute(
        method.execute(frame), evaluateArguments(frame, receiver.execute(frame)));
  }
}
