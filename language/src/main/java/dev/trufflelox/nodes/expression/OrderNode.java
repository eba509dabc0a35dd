package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxString;

/** Orders two numbers, or two strings by their code points. */
abstract class OrderNode extends RelationNode {
  private final ComparisonNode.Operator operator;
  final boolean ordersStrings = !Language.get(null).isStrict();

  OrderNode(ComparisonNode.Operator operator) {
    this.operator = operator;
  }

  @Specialization
  final boolean doNumbers(double left, double right) {
    return operator.apply(left, right);
  }

  @Specialization(guards = "ordersStrings")
  final boolean doStrings(LoxString left, LoxString right) {
    return operator.apply(left.compareText(right), 0);
  }

  @Fallback
  final boolean doOthers(Object left, Object right) {
    throw Errors.notNumbers(this, left, right);
  }
}
