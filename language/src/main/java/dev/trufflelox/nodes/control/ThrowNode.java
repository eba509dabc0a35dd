package dev.trufflelox.nodes.control;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.LoxError;
import dev.trufflelox.nodes.StatementNode;
import com.oracle.truffle.api.frame.VirtualFrame;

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
