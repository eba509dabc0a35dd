package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.runtime.LoxContext;
import org.jspecify.annotations.Nullable;

/**
 * The body of a function that has a {@code try}. If its handlers would have no room on the stack,
 * the call overflows before it has taken anything that a {@code finally} should give back.
 */
public final class StackCheckNode extends StatementNode {
  @Child private StatementNode body;

  public StackCheckNode(StatementNode body) {
    this.body = body;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    LoxContext context = LoxContext.get(this);
    context.stackReserve().requireForHandlers(context.callDepth().depth());
    return body.execute(frame);
  }
}
