package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.LoxTypesGen;
import dev.trufflelox.nodes.Shortcut;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxString;
import org.jspecify.annotations.Nullable;

/** {@code a + b}, and the other operators that take two numbers and give one. */
public final class ArithmeticNode extends BinaryNode {
  /** One class for all of them costs the interpreter less than a virtual method would. */
  public enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    REMAINDER;

    double apply(double a, double b) {
      if (this == ADD) {
        return a + b;
      } else if (this == SUBTRACT) {
        return a - b;
      } else if (this == MULTIPLY) {
        return a * b;
      }
      return this == DIVIDE ? a / b : remainder(a, b);
    }

    /** It has the sign of {@code a}. */
    private static double remainder(double a, double b) {
      long dividend = (long) a;
      long divisor = (long) b;
      // The processor divides integers many times faster than it takes a floating remainder.
      if (dividend == a && divisor == b && divisor != 0 && Math.abs(a) < 0x1p53) {
        return Math.copySign((double) (dividend % divisor), a);
      }
      return a % b;
    }
  }

  private final Operator operator;
  @Child private @Nullable CasesNode cases;

  public ArithmeticNode(ExpressionNode left, Operator operator, ExpressionNode right) {
    super(left, right);
    this.operator = operator;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    if (!expectsNumbers()) {
      return applyToAny(left.execute(frame), right.execute(frame));
    }
    try {
      return executeDouble(frame);
    } catch (UnexpectedResultException e) {
      return e.getResult();
    }
  }

  @Override
  public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
    if (!expectsNumbers()) {
      return LoxTypesGen.expectDouble(applyToAny(left.execute(frame), right.execute(frame)));
    }
    double a;
    try {
      a = Shortcut.number(frame, leftShortcut, left);
    } catch (UnexpectedResultException e) {
      leaveQuickPath(e.getResult());
      return LoxTypesGen.expectDouble(applyToAny(e.getResult(), right.execute(frame)));
    }
    try {
      int shortcut = rightShortcut;
      return operator.apply(
          a, shortcut == LITERAL ? literal : Shortcut.number(frame, shortcut, right));
    } catch (UnexpectedResultException e) {
      leaveQuickPath(e.getResult());
      return LoxTypesGen.expectDouble(applyToAny(a, e.getResult()));
    }
  }

  private Object applyToAny(Object a, Object b) {
    if (learnsNumbers(a, b)) {
      return operator.apply((double) a, (double) b);
    }
    if (cases == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      cases = insert(ArithmeticNodeFactory.CasesNodeGen.create(operator));
    }
    return cases.execute(a, b);
  }

  /** The general path. Each specialization is one case, and only those that occur are compiled. */
  @Introspectable
  @GenerateInline(false)
  abstract static class CasesNode extends Node {
    private final Operator operator;
    final boolean joinsStrings;
    final boolean joinsLists;

    CasesNode(Operator operator) {
      this.operator = operator;
      this.joinsStrings = operator == Operator.ADD;
      this.joinsLists = joinsStrings && !Language.get(null).isStrict();
    }

    abstract Object execute(Object a, Object b);

    @Specialization
    final double doNumbers(double a, double b) {
      return operator.apply(a, b);
    }

    @Specialization(guards = "joinsStrings")
    static LoxString doStrings(LoxString a, LoxString b, @Cached ConcatNode concat) {
      return concat.execute(a, b);
    }

    @Specialization(guards = "joinsLists")
    final LoxList doLists(LoxList a, LoxList b) {
      return a.concat(b, this);
    }

    @Fallback
    final Object doOthers(Object a, Object b) {
      throw joinsStrings ? Errors.cannotAdd(this, a, b) : Errors.notNumbers(this, a, b);
    }
  }
}
