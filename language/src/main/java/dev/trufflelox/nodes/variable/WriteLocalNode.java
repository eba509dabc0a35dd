package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.NumberSpeculationNode;
import dev.trufflelox.nodes.Shortcut;

/** Writes a frame slot. While it meets other types too, numbers reach it boxed, and stay so. */
public final class WriteLocalNode extends NumberSpeculationNode {
  @Child private ExpressionNode value;
  private final int slot;
  @CompilationFinal private int shortcut;

  public WriteLocalNode(int slot, ExpressionNode value) {
    this.slot = slot;
    this.value = value;
    this.shortcut = value.shortcut();
  }

  @Override
  public void executeVoid(VirtualFrame frame) {
    if (!expectsNumbers()) {
      write(frame, value.execute(frame));
      return;
    }
    try {
      frame.setDouble(slot, Shortcut.number(frame, shortcut, value));
    } catch (UnexpectedResultException e) {
      leaveQuickPath(e.getResult());
      write(frame, e.getResult());
    }
  }

  /** Few programs use an assignment's value. */
  @Override
  public Object execute(VirtualFrame frame) {
    executeVoid(frame);
    return frame.isDouble(slot) ? (Object) frame.getDouble(slot) : frame.getObject(slot);
  }

  private void write(VirtualFrame frame, Object written) {
    if (!isSettled() && learnFrom(value, written)) {
      frame.setDouble(slot, (double) written);
    } else {
      frame.setObject(slot, written);
    }
  }

  @Override
  protected void dropShortcuts() {
    shortcut = Shortcut.NONE;
  }
}
