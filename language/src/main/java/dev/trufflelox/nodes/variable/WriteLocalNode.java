package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;

/** Writes a frame slot. Once it has met other types, numbers reach it boxed, and stay so. */
@NodeChild("value")
public abstract class WriteLocalNode extends ExpressionNode {
  private final int slot;

  WriteLocalNode(int slot) {
    this.slot = slot;
  }

  @Specialization
  final double doNumber(VirtualFrame frame, double value) {
    frame.setDouble(slot, value);
    return value;
  }

  @Specialization(replaces = "doNumber")
  final Object doAny(VirtualFrame frame, Object value) {
    frame.setObject(slot, value);
    return value;
  }
}
