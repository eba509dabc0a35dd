package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.variables.Cell;

/** Makes the cell of a local that closures capture and that changes. */
@NodeChild("value")
public abstract class NewCellNode extends ExpressionNode {
  @Specialization
  static Cell doNumber(double value) {
    return new Cell(value);
  }

  @Specialization(replaces = "doNumber")
  static Cell doAny(Object value) {
    return new Cell(value);
  }
}
