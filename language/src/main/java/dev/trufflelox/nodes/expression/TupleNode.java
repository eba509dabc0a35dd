package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.collections.LoxTuple;

/** {@code (a, b)}. An element that has always been a number is never boxed. */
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
    LoxTuple tuple = new LoxTuple(elements.length);
    for (int i = 0; i < elements.length; i++) {
      if (kindsSeen[i] == NUMBER) {
        try {
          tuple.initNumber(i, elements[i].executeDouble(frame));
        } catch (UnexpectedResultException e) {
          init(tuple, i, e.getResult());
        }
      } else {
        init(tuple, i, elements[i].execute(frame));
      }
    }
    return tuple;
  }

  private void init(LoxTuple tuple, int index, Object value) {
    if (value instanceof Double number) {
      note(index, NUMBER);
      tuple.initNumber(index, number);
    } else {
      note(index, REFERENCE);
      tuple.initReference(index, value);
    }
  }

  private void note(int index, int kind) {
    if ((kindsSeen[index] & kind) == 0) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      kindsSeen[index] |= kind;
    }
  }
}
