package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.syntax.catalogue.NumberFunction;

/** Arithmetic beyond the operators. Outside its domain a function gives NaN, as in IEEE 754. */
final class NumberBuiltins {
  private NumberBuiltins() {}

  static BuiltinNode createNode(NumberFunction function) {
    return switch (function) {
      case SQRT -> NumberBuiltinsFactory.SqrtNodeGen.create();
      case FLOOR -> NumberBuiltinsFactory.FloorNodeGen.create();
      case CEIL -> NumberBuiltinsFactory.CeilNodeGen.create();
      case ROUND -> NumberBuiltinsFactory.RoundNodeGen.create();
      case ABS -> NumberBuiltinsFactory.AbsNodeGen.create();
      case MIN -> NumberBuiltinsFactory.MinNodeGen.create();
      case MAX -> NumberBuiltinsFactory.MaxNodeGen.create();
      case POW -> NumberBuiltinsFactory.PowNodeGen.create();
      case EXP -> NumberBuiltinsFactory.ExpNodeGen.create();
      case LOG -> NumberBuiltinsFactory.LogNodeGen.create();
      case SIN -> NumberBuiltinsFactory.SinNodeGen.create();
      case COS -> NumberBuiltinsFactory.CosNodeGen.create();
      case TAN -> NumberBuiltinsFactory.TanNodeGen.create();
      case ATAN2 -> NumberBuiltinsFactory.Atan2NodeGen.create();
      case RANDOM -> NumberBuiltinsFactory.RandomNodeGen.create();
      case SEED_RANDOM -> NumberBuiltinsFactory.SeedRandomNodeGen.create();
    };
  }

  abstract static class SqrtNode extends BuiltinNode.Unary {
    @Specialization
    static double sqrt(double x) {
      return Math.sqrt(x);
    }
  }

  abstract static class FloorNode extends BuiltinNode.Unary {
    @Specialization
    static double floor(double x) {
      return Math.floor(x);
    }
  }

  abstract static class CeilNode extends BuiltinNode.Unary {
    @Specialization
    static double ceil(double x) {
      return Math.ceil(x);
    }
  }

  abstract static class RoundNode extends BuiltinNode.Unary {
    @Specialization
    static double round(double x) {
      // Adding a half first would round 0.49999999999999994 up.
      double magnitude = Math.abs(x);
      double whole = Math.floor(magnitude);
      return Math.copySign(magnitude - whole >= 0.5 ? whole + 1 : whole, x);
    }
  }

  abstract static class AbsNode extends BuiltinNode.Unary {
    @Specialization
    static double abs(double x) {
      return Math.abs(x);
    }
  }

  abstract static class MinNode extends BuiltinNode {
    @Specialization
    static double ofNumbers(double a, double b) {
      return Math.min(a, b);
    }

    @Fallback
    final Object ofOthers(Object a, Object b) {
      return compare(a, b, this) <= 0 ? a : b;
    }
  }

  abstract static class MaxNode extends BuiltinNode {
    @Specialization
    static double ofNumbers(double a, double b) {
      return Math.max(a, b);
    }

    @Fallback
    final Object ofOthers(Object a, Object b) {
      return compare(a, b, this) >= 0 ? a : b;
    }
  }

  /** For operands that are not both numbers. */
  @TruffleBoundary
  private static int compare(Object a, Object b, BuiltinNode caller) {
    if (a instanceof Double || b instanceof Double) {
      throw caller.expected("a number", a instanceof Double ? b : a);
    }
    return new NaturalOrder(caller).compare(a, b);
  }

  abstract static class PowNode extends BuiltinNode.Binary {
    /**
     * The compiler replaces {@code Math.pow} by these shortcuts when the exponent is a constant.
     * They can differ from it in the last digit, so the interpreter must take them too.
     */
    @Specialization
    static double pow(double base, double exponent) {
      if (exponent == 2) {
        return base * base;
      }
      if (exponent == -1) {
        return 1 / base;
      }
      return exponent == 0.5 && base > 0 ? Math.sqrt(base) : Math.pow(base, exponent);
    }
  }

  abstract static class ExpNode extends BuiltinNode.Unary {
    @Specialization
    static double exp(double x) {
      return Math.exp(x);
    }
  }

  abstract static class LogNode extends BuiltinNode.Unary {
    @Specialization
    static double log(double x) {
      return Math.log(x);
    }
  }

  abstract static class SinNode extends BuiltinNode.Unary {
    @Specialization
    static double sin(double x) {
      return Math.sin(x);
    }
  }

  abstract static class CosNode extends BuiltinNode.Unary {
    @Specialization
    static double cos(double x) {
      return Math.cos(x);
    }
  }

  abstract static class TanNode extends BuiltinNode.Unary {
    @Specialization
    static double tan(double x) {
      return Math.tan(x);
    }
  }

  abstract static class Atan2Node extends BuiltinNode.Binary {
    /** The compiler has intrinsics for the other functions, but would inline this one's Java. */
    @Specialization
    @TruffleBoundary
    static double atan2(double y, double x) {
      return Math.atan2(y, x);
    }
  }

  abstract static class RandomNode extends BuiltinNode {
    @Specialization
    final double random() {
      return context().nextRandom();
    }
  }

  abstract static class SeedRandomNode extends BuiltinNode.Unary {
    @Specialization
    final Nil seedRandom(double seed) {
      // Adding 0 turns -0 into 0.
      context().seedRandom(Double.doubleToLongBits(seed + 0.0));
      return Nil.NIL;
    }
  }
}
