package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.LoxTypesGen;
import dev.trufflelox.nodes.Shortcut;

/**
 * Reads a frame slot. A slot holds an unboxed number or an object, and a tag that says which.
 * Compiled code has no frame: its slots become registers, and most checks of the tags fold away.
 */
public final class ReadLocalNode extends ExpressionNode {
  private final int slot;
  @CompilationFinal private boolean hasMetNumber;
  @CompilationFinal private boolean hasMetObject;

  public ReadLocalNode(int slot) {
    this.slot = slot;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    try {
      if (!hasMetNumber) {
        if (hasMetObject) {
          return frame.expectObject(slot);
        }
      } else if (!hasMetObject || frame.isDouble(slot)) {
        return frame.expectDouble(slot);
      } else {
        return frame.expectObject(slot);
      }
    } catch (UnexpectedResultException e) {
      // The slot holds the other kind.
    }
    CompilerDirectives.transferToInterpreterAndInvalidate();
    if (frame.isDouble(slot)) {
      hasMetNumber = true;
    } else {
      hasMetObject = true;
    }
    return frame.getValue(slot);
  }

  @Override
  public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
    if (hasMetNumber && frame.isDouble(slot)) {
      return frame.getDouble(slot);
    }
    if (hasMetObject && !frame.isDouble(slot)) {
      return LoxTypesGen.expectDouble(frame.getObject(slot));
    }
    CompilerDirectives.transferToInterpreterAndInvalidate();
    return LoxTypesGen.expectDouble(execute(frame));
  }

  @Override
  public boolean expectsNumbers() {
    return true;
  }

  @Override
  public int shortcut() {
    return Shortcut.toSlot(slot);
  }
}
