package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.collections.LoxTuple;
import org.jspecify.annotations.Nullable;

/**
 * {@code (a, b)}. It remembers which elements have been numbers, so compiled code knows which of
 * the tuple's two arrays it needs. Escape analysis can remove an array only if that is known.
 */
public final class TupleNode extends ExpressionNode {
  private static final int NUMBER = 1;
  private static final int REFERENCE = 2;

  @Children private final ExpressionNode[] elements;

  @CompilationFinal(dimensions = 1)
  private final int[] kindsSeen;

  public TupleNode(ExpressionNode[] elements) {
    this.elements = elements;
    this.kindsSeen = new int[elements.length];
  }

  @Override
  @ExplodeLoop
  public Object execute(VirtualFrame frame) {
    double[] numbers = LoxTuple.NO_NUMBERS;
    @Nullable Object[] references = LoxTuple.NO_REFERENCES;
    for (int i = 0; i < elements.length; i++) {
      Object value = elements[i].execute(frame);
      if (value instanceof Double number) {
        note(i, NUMBER);
        numbers = numbers.length == 0 ? new double[elements.length] : numbers;
        numbers[i] = number;
      } else {
        note(i, REFERENCE);
        references = references.length == 0 ? new Object[elements.length] : references;
        references[i] = value;
      }
    }
    return new LoxTuple(numbers, references);
  }

  private void note(int index, int kind) {
    if ((kindsSeen[index] & kind) == 0) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      kindsSeen[index] |= kind;
    }
  }
}
