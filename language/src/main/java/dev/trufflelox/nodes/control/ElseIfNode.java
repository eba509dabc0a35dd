package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/** An {@code if} with any number of {@code else if}s. */
public final class ElseIfNode extends StatementNode {
  @Child private ChoiceNode choice;
  @Children private final StatementNode[] bodies;
  @Child private @Nullable StatementNode otherwise;

  public ElseIfNode(ChoiceNode choice, StatementNode[] bodies, @Nullable StatementNode otherwise) {
    this.choice = choice;
    this.bodies = bodies;
    this.otherwise = otherwise;
  }

  @Override
  @ExplodeLoop(kind = ExplodeLoop.LoopExplosionKind.FULL_UNROLL_UNTIL_RETURN)
  public @Nullable Object execute(VirtualFrame frame) {
    for (int i = 0; i < bodies.length; i++) {
      if (choice.holds(frame, i)) {
        return bodies[i].execute(frame);
      }
    }
    return otherwise == null ? null : otherwise.execute(frame);
  }
}
