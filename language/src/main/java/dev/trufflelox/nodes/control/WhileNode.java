package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.RepeatingNode;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/** Any loop. Truffle's {@link LoopNode} counts the rounds, and compiles a long loop as it runs. */
public final class WhileNode extends StatementNode {
  @Child private LoopNode loop;

  /** The slots below {@code outerSlots} belong to variables that outlive a round. */
  public WhileNode(
      ExpressionNode condition,
      StatementNode body,
      @Nullable ExpressionNode increment,
      int outerSlots) {
    this.loop =
        Truffle.getRuntime().createLoopNode(new RoundNode(condition, body, increment, outerSlots));
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    Object status = loop.execute(frame);
    return status == RepeatingNode.BREAK_LOOP_STATUS ? null : status;
  }
}
