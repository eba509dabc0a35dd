package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.call.CallSiteNode;
import dev.trufflelox.nodes.call.DispatchNode;

/** {@code receiver.name(arguments)}, which makes no bound method. */
public final class InvokeNode extends CallSiteNode {
  @Child private ExpressionNode receiver;
  @Child private MethodLookupNode member;
  @Child private DispatchNode dispatch = DispatchNode.create();

  public InvokeNode(ExpressionNode receiver, MethodLookupNode member, ExpressionNode[] arguments) {
    super(arguments);
    this.receiver = receiver;
    this.member = member;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Object target = receiver.execute(frame);
    return dispatch.execute(member.find(target), evaluateArguments(frame, target));
  }
}
