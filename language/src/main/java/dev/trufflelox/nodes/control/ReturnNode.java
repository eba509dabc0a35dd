package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.nodes.expression.ConstantNode;
import dev.trufflelox.nodes.expression.NumberNode;
import dev.trufflelox.nodes.variable.ReadArgumentNode;
import java.util.Objects;

/** {@code return value;}. */
public final class ReturnNode extends StatementNode {
  @Child private ExpressionNode value;

  public ReturnNode(ExpressionNode value) {
    this.value = value;
  }

  @Override
  public boolean isTrivial() {
    return value instanceof ConstantNode
        || value instanceof NumberNode
        || value instanceof ReadArgumentNode;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    // The check tells the compiler that the enclosing blocks do not go on.
    return Objects.requireNonNull(value.execute(frame));
  }
}
