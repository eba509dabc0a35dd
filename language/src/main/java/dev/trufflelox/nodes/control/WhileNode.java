package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.LoopNode;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.Jump;
import dev.trufflelox.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/**
 * A loop with a condition. Truffle's {@link LoopNode} repeats it, and compiles it as it runs if it
 * runs long.
 */
public final class WhileNode extends StatementNode {
  @Child private LoopNode loop;

  /** The slots below {@code outerSlots} belong to variables that outlive an iteration. */
  public WhileNode(
      ExpressionNode condition,
      StatementNode body,
      @Nullable ExpressionNode increment,
      int outerSlots) {
    this.loop =
        Truffle.getRuntime()
            .createLoopNode(new IterationNode(condition, body, increment, outerSlots));
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    return OsrNode.completionOf(loop.execute(frame));
  }

  private static final class IterationNode extends OsrNode {
    @Child private ExpressionNode condition;
    @Child private StatementNode body;
    @Child private @Nullable ExpressionNode increment;

    IterationNode(
        ExpressionNode condition,
        StatementNode body,
        @Nullable ExpressionNode increment,
        int outerSlots) {
      super(outerSlots);
      this.condition = condition;
      this.body = body;
      this.increment = increment;
    }

    @Override
    Object iterate(VirtualFrame frame) {
      if (!goesOn(condition.test(frame))) {
        return BREAK_LOOP_STATUS;
      }
      Object completion = body.execute(frame);
      if (completion != null && completion != Jump.CONTINUE) {
        return completion == Jump.BREAK ? BREAK_LOOP_STATUS : completion;
      }
      if (increment != null) {
        increment.executeVoid(frame);
      }
      return CONTINUE_LOOP_STATUS;
    }
  }
}
