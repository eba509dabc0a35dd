package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.values.Display;
import org.jspecify.annotations.Nullable;

/** {@code print value;}. */
public final class PrintNode extends StatementNode {
  @Child private ExpressionNode value;

  public PrintNode(ExpressionNode value) {
    this.value = value;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    print(value.execute(frame));
    return null;
  }

  @TruffleBoundary
  private void print(Object printed) {
    LoxContext.get(this)
        .console()
        .write(Display.asString(printed, this), /* endsLine= */ true, this);
  }
}
