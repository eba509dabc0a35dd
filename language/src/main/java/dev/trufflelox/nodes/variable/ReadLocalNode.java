package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;

/**
 * Reads a frame slot. A slot holds an unboxed number or an object, and a tag that says which.
 * Compiled code has no frame: its slots become registers, and most checks of the tags fold away.
 */
public abstract class ReadLocalNode extends ExpressionNode {
  final int slot;

  ReadLocalNode(int slot) {
    this.slot = slot;
  }

  @Specialization(guards = "frame.isDouble(slot)")
  final double doNumber(VirtualFrame frame) {
    return frame.getDouble(slot);
  }

  @Specialization(guards = "!frame.isDouble(slot)")
  final Object doObject(VirtualFrame frame) {
    return frame.getObject(slot);
  }
}
