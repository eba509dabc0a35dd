package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;

/** A declaration at the top level. */
public final class DefineGlobalNode extends ExpressionNode {
  @Child private GlobalNode global;
  @Child private ExpressionNode value;

  public DefineGlobalNode(GlobalNode global, ExpressionNode value) {
    this.global = global;
    this.value = value;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Object initial = value.execute(frame);
    global.execute(frame).define(initial);
    return initial;
  }
}
