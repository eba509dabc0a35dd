package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.variables.Cell;

/** Reads a local that lives in a cell. */
@NodeChild("cell")
public abstract class ReadCellNode extends ExpressionNode {
  @Specialization(guards = "cell.holdsNumber()")
  static double doNumber(Cell cell) {
    return cell.number();
  }

  @Specialization(guards = "!cell.holdsNumber()")
  static Object doObject(Cell cell) {
    return cell.get();
  }
}
