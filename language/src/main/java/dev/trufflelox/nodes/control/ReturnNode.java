package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import java.util.Objects;

/** {@code return value;}. */
public final class ReturnNode extends StatementNode {
  @Child private ExpressionNode value;

  public ReturnNode(ExpressionNode value) {
    this.value = value;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    // The check tells the compiler that the enclosing blocks do not go on.
    return Objects.requireNonNull(value.execute(frame));
  }
}
