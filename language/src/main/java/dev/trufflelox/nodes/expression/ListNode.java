package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.collections.LoxList;

/** {@code [a, b]}. */
public final class ListNode extends ExpressionNode {
  @Children private final ExpressionNode[] elements;
  @CompilationFinal private boolean hasSeenNonNumber;

  public ListNode(ExpressionNode[] elements) {
    this.elements = elements;
  }

  @Override
  @ExplodeLoop
  public Object execute(VirtualFrame frame) {
    if (elements.length == 0) {
      return new LoxList();
    }
    Object[] values = new Object[elements.length];
    for (int i = 0; i < elements.length; i++) {
      values[i] = elements[i].execute(frame);
    }
    return hasSeenNonNumber ? new LoxList(values) : unboxed(values);
  }

  @ExplodeLoop
  private LoxList unboxed(Object[] values) {
    double[] numbers = new double[elements.length];
    for (int i = 0; i < elements.length; i++) {
      if (!(values[i] instanceof Double number)) {
        CompilerDirectives.transferToInterpreterAndInvalidate();
        hasSeenNonNumber = true;
        return new LoxList(values);
      }
      numbers[i] = number;
    }
    return new LoxList(numbers);
  }
}
