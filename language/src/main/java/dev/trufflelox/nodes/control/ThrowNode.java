package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.runtime.errors.LoxError;

/** {@code throw value;}. */
public final class ThrowNode extends StatementNode {
  @Child private ExpressionNode value;

  public ThrowNode(ExpressionNode value) {
    this.value = value;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    throw LoxError.thrown(this, value.execute(frame));
  }
}
