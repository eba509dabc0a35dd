package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.PredicateNode;
import dev.trufflelox.runtime.errors.Errors;

/** The operators that order two numbers. */
@NodeChild(value = "left", type = ExpressionNode.class)
@NodeChild(value = "right", type = ExpressionNode.class)
public abstract class ComparisonNode extends PredicateNode {
  @Fallback
  final boolean doOthers(Object left, Object right) {
    throw Errors.notNumbers(this, left, right);
  }

  /** {@code a < b}. */
  public abstract static class Less extends ComparisonNode {
    @Specialization
    static boolean doNumbers(double left, double right) {
      return left < right;
    }
  }

  /** {@code a <= b}. */
  public abstract static class LessOrEqual extends ComparisonNode {
    @Specialization
    static boolean doNumbers(double left, double right) {
      return left <= right;
    }
  }

  /** {@code a > b}. */
  public abstract static class Greater extends ComparisonNode {
    @Specialization
    static boolean doNumbers(double left, double right) {
      return left > right;
    }
  }

  /** {@code a >= b}. */
  public abstract static class GreaterOrEqual extends ComparisonNode {
    @Specialization
    static boolean doNumbers(double left, double right) {
      return left >= right;
    }
  }
}
