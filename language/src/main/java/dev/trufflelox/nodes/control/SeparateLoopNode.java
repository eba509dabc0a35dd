package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/** A loop that compiled code around it leaves out. It is compiled on its own if it runs long. */
public final class SeparateLoopNode extends StatementNode {
  @Child private StatementNode loop;

  public SeparateLoopNode(WhileNode loop) {
    this.loop = loop;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    return run(frame.materialize());
  }

  @TruffleBoundary(transferToInterpreterOnException = false)
  private @Nullable Object run(MaterializedFrame frame) {
    return loop.execute(frame);
  }
}
