package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/** An expression that runs for its effect. Declarations are these too. */
public final class ExpressionStatementNode extends StatementNode {
  @Child private ExpressionNode expression;

  public ExpressionStatementNode(ExpressionNode expression) {
    this.expression = expression;
  }

  ExpressionNode expression() {
    return expression;
  }

  /** The block around it may have one to the expression. */
  @Override
  protected void dropShortcuts() {
    forbidShortcut();
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    expression.executeVoid(frame);
    return null;
  }
}
