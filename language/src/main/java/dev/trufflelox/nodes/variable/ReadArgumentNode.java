package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.LoxTypesGen;
import dev.trufflelox.nodes.Shortcut;

/** {@code this}, or a parameter that is never assigned to and so needs no slot. */
public final class ReadArgumentNode extends ExpressionNode {
  private final int index;

  public ReadArgumentNode(int index) {
    this.index = index;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return frame.getArguments()[index];
  }

  @Override
  public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
    return LoxTypesGen.expectDouble(execute(frame));
  }

  @Override
  public boolean expectsNumbers() {
    return true;
  }

  @Override
  public int shortcut() {
    return Shortcut.toArgument(index);
  }
}
