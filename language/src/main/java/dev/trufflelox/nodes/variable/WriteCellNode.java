package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.variables.Cell;

/** Writes a local that lives in a cell. */
@NodeChild("cell")
@NodeChild("value")
public abstract class WriteCellNode extends ExpressionNode {
  @Specialization
  static double doNumber(Cell cell, double value) {
    cell.setNumber(value);
    return value;
  }

  @Specialization(replaces = "doNumber")
  static Object doAny(Cell cell, Object value) {
    cell.setReference(value);
    return value;
  }
}
