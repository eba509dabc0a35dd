package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/** An {@code if} with one condition. */
public final class IfNode extends StatementNode {
  @Child private ExpressionNode condition;
  @Child private StatementNode then;
  @Child private @Nullable StatementNode otherwise;
  private final BranchCounter counter = new BranchCounter();
  private final @Nullable ColdPath thenPath;

  public IfNode(ExpressionNode condition, StatementNode then, @Nullable StatementNode otherwise) {
    this.condition = condition;
    this.then = then;
    this.otherwise = otherwise;
    this.thenPath = then.isTrivial() ? null : new ColdPath();
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    if (counter.count(condition.test(frame))) {
      if (thenPath != null) {
        thenPath.enter();
      }
      return then.execute(frame);
    }
    return otherwise == null ? null : otherwise.execute(frame);
  }
}
