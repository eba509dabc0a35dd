package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;

/** The operators that take two numbers and give one. */
@NodeChild("left")
@NodeChild("right")
public abstract class ArithmeticNode extends ExpressionNode {
  @Fallback
  final double doOthers(Object left, Object right) {
    throw Errors.notNumbers(this, left, right);
  }

  /** {@code a - b}. */
  public abstract static class Subtraction extends ArithmeticNode {
    @Specialization
    static double doNumbers(double left, double right) {
      return left - right;
    }
  }

  /** {@code a * b}. */
  public abstract static class Multiplication extends ArithmeticNode {
    @Specialization
    static double doNumbers(double left, double right) {
      return left * right;
    }
  }

  /** {@code a / b}. */
  public abstract static class Division extends ArithmeticNode {
    @Specialization
    static double doNumbers(double left, double right) {
      return left / right;
    }
  }

  /** {@code a % b}, which has the sign of {@code a}. */
  public abstract static class Remainder extends ArithmeticNode {
    @Specialization
    static double doNumbers(double left, double right) {
      long dividend = (long) left;
      long divisor = (long) right;
      // The processor divides integers many times faster than it takes a floating remainder.
      if (dividend == left && divisor == right && divisor != 0 && Math.abs(left) < 0x1p53) {
        return Math.copySign((double) (dividend % divisor), left);
      }
      return left % right;
    }
  }
}
