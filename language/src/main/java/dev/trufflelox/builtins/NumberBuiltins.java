package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.Nil;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** Arithmetic beyond the operators. Outside its domain a function gives NaN, as in IEEE 754. */
final class NumberBuiltins {
  static final List<Builtin> ALL =
      List.of(
          unary("sqrt(x)", "The square root.", Math::sqrt),
          unary("floor(x)", "The nearest integer that is not above x.", Math::floor),
          unary("ceil(x)", "The nearest integer that is not below x.", Math::ceil),
          unary("round(x)", "The nearest integer; a half goes away from 0.", NumberBuiltins::round),
          unary("abs(x)", "x without its sign.", Math::abs),
          binary("min(a, b)", "The smaller number.", Math::min),
          binary("max(a, b)", "The larger number.", Math::max),
          binary("pow(x, y)", "x to the power y.", NumberBuiltins::pow),
          unary("exp(x)", "e to the power x.", Math::exp),
          unary("log(x)", "The natural logarithm.", Math::log),
          unary("sin(x)", "The sine of x radians.", Math::sin),
          unary("cos(x)", "The cosine of x radians.", Math::cos),
          unary("tan(x)", "The tangent of x radians.", Math::tan),
          binary(
              "atan2(y, x)", "The angle of the point (x, y), in radians.", NumberBuiltins::atan2),
          Builtin.global("random()", "A random number, at least 0 and below 1.", RandomNode::new),
          Builtin.global(
              "seedRandom(n)", "Makes random() repeat the sequence for n.", SeedNode::new));

  private NumberBuiltins() {}

  private static Builtin unary(String signature, String description, DoubleUnaryOperator function) {
    return Builtin.global(signature, description, () -> new UnaryNode(function));
  }

  private static Builtin binary(
      String signature, String description, DoubleBinaryOperator function) {
    return Builtin.global(signature, description, () -> new BinaryNode(function));
  }

  /** Adding a half first would round 0.49999999999999994 up. */
  private static double round(double number) {
    double magnitude = Math.abs(number);
    double whole = Math.floor(magnitude);
    return Math.copySign(magnitude - whole >= 0.5 ? whole + 1 : whole, number);
  }

  /**
   * The compiler replaces {@code Math.pow} by these shortcuts when the exponent is a constant. They
   * can differ from it in the last digit, so the interpreter must take them too.
   */
  private static double pow(double base, double exponent) {
    if (exponent == 2) {
      return base * base;
    }
    if (exponent == -1) {
      return 1 / base;
    }
    return exponent == 0.5 && base > 0 ? Math.sqrt(base) : Math.pow(base, exponent);
  }

  /** The compiler has its own code for the other functions, but would inline this one's Java. */
  @TruffleBoundary
  private static double atan2(double y, double x) {
    return Math.atan2(y, x);
  }

  private static final class UnaryNode extends BuiltinNode.Unary {
    private final DoubleUnaryOperator function;

    UnaryNode(DoubleUnaryOperator function) {
      this.function = function;
    }

    @Override
    protected Object execute(Object number) {
      return function.applyAsDouble(asNumber(number));
    }
  }

  private static final class BinaryNode extends BuiltinNode.Binary {
    private final DoubleBinaryOperator function;

    BinaryNode(DoubleBinaryOperator function) {
      this.function = function;
    }

    @Override
    protected Object execute(Object first, Object second) {
      return function.applyAsDouble(asNumber(first), asNumber(second));
    }
  }

  private static final class RandomNode extends BuiltinNode.Nullary {
    @Override
    protected Object execute() {
      return context().nextRandom();
    }
  }

  private static final class SeedNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object seed) {
      context().seedRandom(Double.doubleToLongBits(asNumber(seed) + 0.0));
      return Nil.NIL;
    }
  }
}
