package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.Shortcut;
import org.jspecify.annotations.Nullable;

/** {@code a < b}, {@code a == b} and their like. */
public final class ComparisonNode extends BinaryNode {
  /** The commonest come first. */
  public enum Operator {
    LESS,
    GREATER,
    EQUAL,
    LESS_EQUAL,
    GREATER_EQUAL,
    NOT_EQUAL;

    boolean apply(double a, double b) {
      if (this == LESS) {
        return a < b;
      } else if (this == GREATER) {
        return a > b;
      } else if (this == EQUAL) {
        return a == b;
      } else if (this == LESS_EQUAL) {
        return a <= b;
      }
      return this == GREATER_EQUAL ? a >= b : a != b;
    }
  }

  private final Operator operator;
  @Child private @Nullable RelationNode relation;

  public ComparisonNode(ExpressionNode left, Operator operator, ExpressionNode right) {
    super(left, right);
    this.operator = operator;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return test(frame);
  }

  @Override
  public boolean test(VirtualFrame frame) {
    if (!expectsNumbers()) {
      return applyToAny(left.execute(frame), right.execute(frame));
    }
    double a;
    try {
      a = Shortcut.number(frame, leftShortcut, left);
    } catch (UnexpectedResultException e) {
      leaveQuickPath(e.getResult());
      return applyToAny(e.getResult(), right.execute(frame));
    }
    try {
      int shortcut = rightShortcut;
      return operator.apply(
          a, shortcut == LITERAL ? literal : Shortcut.number(frame, shortcut, right));
    } catch (UnexpectedResultException e) {
      leaveQuickPath(e.getResult());
      return applyToAny(a, e.getResult());
    }
  }

  private boolean applyToAny(Object a, Object b) {
    if (learnsNumbers(a, b)) {
      return operator.apply((double) a, (double) b);
    }
    if (relation == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      boolean isEquality = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
      relation = insert(isEquality ? EqualityNodeGen.create() : OrderNodeGen.create(operator));
    }
    return relation.execute(a, b) != (operator == Operator.NOT_EQUAL);
  }
}
