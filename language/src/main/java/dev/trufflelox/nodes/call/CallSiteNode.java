package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.functions.Arguments;

/** What all calls do once they know their callee: evaluate the arguments, and dispatch. */
public abstract class CallSiteNode extends ExpressionNode {
  @Children private final ExpressionNode[] arguments;
  @Child private DispatchNode dispatch = DispatchNode.create();

  CallSiteNode(ExpressionNode[] arguments) {
    this.arguments = arguments;
  }

  @ExplodeLoop
  final Object call(VirtualFrame frame, Object callee, Object receiver) {
    Object[] values = Arguments.allocate(receiver, arguments.length);
    for (int i = 0; i < arguments.length; i++) {
      values[Arguments.FIRST + i] = arguments[i].execute(frame);
    }
    return dispatch.execute(callee, values);
  }

  @Override
  public final boolean hasTag(Class<? extends Tag> tag) {
    return tag == StandardTags.CallTag.class || super.hasTag(tag);
  }
}
