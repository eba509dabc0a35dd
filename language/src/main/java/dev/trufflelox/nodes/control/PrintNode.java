package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.nodes.expression.ToStringNode;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Display;
import org.jspecify.annotations.Nullable;

/** {@code print value;}. */
public final class PrintNode extends StatementNode {
  @Child private ExpressionNode value;

  /** Made once an instance is printed, so that its {@code toString()} is inlined. */
  @Child private @Nullable ToStringNode instanceText;

  public PrintNode(ExpressionNode value) {
    this.value = value;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    Object printed = value.execute(frame);
    print(printed instanceof LoxInstance ? textOf(printed) : printed);
    return null;
  }

  private Object textOf(Object instance) {
    if (instanceText == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      instanceText = insert(ToStringNode.create());
    }
    return instanceText.execute(instance);
  }

  @TruffleBoundary
  private void print(Object printed) {
    LoxContext.get(this)
        .console()
        .write(Display.asString(printed, this), /* endsLine= */ true, this);
  }
}
