package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.SharedKeys;
import org.jspecify.annotations.Nullable;

/** {@code ["name": value]}, whose keys are known beforehand. Making the map hashes nothing. */
public final class RecordNode extends ExpressionNode {
  private final SharedKeys keys;
  @Children private final ExpressionNode[] values;

  // The kinds of value seen so far. The map gets an array for each.
  @CompilationFinal private boolean hasNumbers;
  @CompilationFinal private boolean hasReferences;

  public RecordNode(SharedKeys keys, ExpressionNode[] values) {
    this.keys = keys;
    this.values = values;
  }

  @Override
  @ExplodeLoop
  public Object execute(VirtualFrame frame) {
    double[] numbers = hasNumbers ? new double[values.length] : LoxMap.NO_NUMBERS;
    @Nullable Object[] references =
        hasReferences ? new Object[values.length] : LoxMap.NO_REFERENCES;
    for (int i = 0; i < values.length; i++) {
      Object value = values[i].execute(frame);
      if (value instanceof Double number) {
        if (numbers.length == 0) {
          CompilerDirectives.transferToInterpreterAndInvalidate();
          hasNumbers = true;
          numbers = new double[values.length];
        }
        numbers[i] = number;
      } else {
        if (references.length == 0) {
          CompilerDirectives.transferToInterpreterAndInvalidate();
          hasReferences = true;
          references = new Object[values.length];
        }
        references[i] = value;
      }
    }
    return new LoxMap(keys, numbers, references);
  }
}
