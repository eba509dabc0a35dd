package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.variables.Cell;

/** What the running closure captured: a value, or a {@link Cell}. */
public final class ReadCaptureNode extends ExpressionNode {
  private final int index;

  public ReadCaptureNode(int index) {
    this.index = index;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return Arguments.function(frame).capture(index);
  }
}
