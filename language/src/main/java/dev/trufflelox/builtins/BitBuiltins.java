package dev.trufflelox.builtins;

import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.syntax.catalogue.BitFunction;

/**
 * The bit functions. An integer counts as two's complement without end, as in Python. Operands and
 * results are at most 2^53 in size, so a {@code long} holds them and a {@code double} is exact.
 */
final class BitBuiltins {
  private static final long MAX_INTEGER = 1L << 53;

  private BitBuiltins() {}

  static BuiltinNode createNode(BitFunction function) {
    return switch (function) {
      case BIT_AND -> BitBuiltinsFactory.BitAndNodeGen.create();
      case BIT_OR -> BitBuiltinsFactory.BitOrNodeGen.create();
      case BIT_XOR -> BitBuiltinsFactory.BitXorNodeGen.create();
      case BIT_NOT -> BitBuiltinsFactory.BitNotNodeGen.create();
      case SHIFT_LEFT -> BitBuiltinsFactory.ShiftLeftNodeGen.create();
      case SHIFT_RIGHT -> BitBuiltinsFactory.ShiftRightNodeGen.create();
      case MUL32 -> BitBuiltinsFactory.Mul32NodeGen.create();
    };
  }

  abstract static class BitAndNode extends BuiltinNode.Binary {
    @Specialization
    final double and(double a, double b) {
      return result(operand(a, this) & operand(b, this), this);
    }
  }

  abstract static class BitOrNode extends BuiltinNode.Binary {
    @Specialization
    final double or(double a, double b) {
      return result(operand(a, this) | operand(b, this), this);
    }
  }

  abstract static class BitXorNode extends BuiltinNode.Binary {
    @Specialization
    final double xor(double a, double b) {
      return result(operand(a, this) ^ operand(b, this), this);
    }
  }

  abstract static class BitNotNode extends BuiltinNode.Unary {
    @Specialization
    final double not(double a) {
      return result(~operand(a, this), this);
    }
  }

  abstract static class ShiftLeftNode extends BuiltinNode.Binary {
    @Specialization
    final double shiftLeft(double a, double n) {
      long bits = operand(a, this);
      int distance = distance(n, this);
      if (Math.abs(bits) > MAX_INTEGER >> distance) {
        throw tooLarge(this);
      }
      return (double) (bits << distance);
    }
  }

  abstract static class ShiftRightNode extends BuiltinNode.Binary {
    @Specialization
    final double shiftRight(double a, double n) {
      return (double) (operand(a, this) >> distance(n, this));
    }
  }

  abstract static class Mul32Node extends BuiltinNode.Binary {
    @Specialization
    final double mul32(double a, double b) {
      return (double) ((operand(a, this) * operand(b, this)) & 0xffffffffL);
    }
  }

  private static long operand(double number, BuiltinNode caller) {
    long bits = (long) number;
    if (bits != number || !isInRange(bits)) {
      throw caller.expected("an integer from -2^53 to 2^53", number);
    }
    return bits;
  }

  /** Java takes a distance modulo 64, but any that is longer has the effect of 63. */
  private static int distance(double number, BuiltinNode caller) {
    long distance = (long) number;
    if (distance != number || distance < 0 || distance > MAX_INTEGER) {
      throw caller.expected("a distance that is an integer from 0 to 2^53", number);
    }
    return (int) Math.min(distance, Long.SIZE - 1);
  }

  private static double result(long bits, BuiltinNode caller) {
    if (!isInRange(bits)) {
      throw tooLarge(caller);
    }
    return (double) bits;
  }

  private static boolean isInRange(long bits) {
    return -MAX_INTEGER <= bits && bits <= MAX_INTEGER;
  }

  private static LoxError tooLarge(BuiltinNode caller) {
    return caller.error("would give a result outside -2^53 to 2^53");
  }
}
