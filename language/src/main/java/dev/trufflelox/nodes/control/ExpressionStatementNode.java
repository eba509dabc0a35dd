package dev.trufflelox.nodes.control;

import dev.trufflelox.nodes.ExpressionNode;
import org.jspecify.annotations.Nullable;
import dev.trufflelox.nodes.StatementNode;
import com.oracle.truffle.api.frame.VirtualFrame;

/** An expression that runs for its effect. Declarations are these too. */
public final class ExpressionStatementNode extends StatementNode {
  @Child private ExpressionNode expression;

  public ExpressionStatementNode(ExpressionNode expression) {
    this.expression = expression;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    expression.executeVoid(frame);
    return null;
  }
}
