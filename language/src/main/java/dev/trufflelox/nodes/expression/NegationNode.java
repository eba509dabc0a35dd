package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;

/** {@code -a}. */
@NodeChild("operand")
public abstract class NegationNode extends ExpressionNode {
  @Specialization
  static double doNumber(double operand) {
    return -operand;
  }

  @Fallback
  final double doOther(Object operand) {
    throw Errors.wrongType(this, "Operand must be a number.", operand);
  }
}
