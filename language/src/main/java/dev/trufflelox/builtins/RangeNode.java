package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.collections.LoxRange;
import dev.trufflelox.runtime.functions.BuiltinNode;

/**
 * {@code range}. Where it heads a {@code for} loop, compiled code allocates neither the range nor
 * its iterator, and what is left is a counting loop.
 */
abstract class RangeNode extends BuiltinNode.Ternary {
  private final ColdPath notIntegers = new ColdPath();

  @Specialization
  final LoxRange upTo(double to, Omitted second, Omitted step) {
    return stepping(0, to, 1);
  }

  @Specialization
  final LoxRange between(double from, double to, Omitted step) {
    return stepping(from, to, 1);
  }

  @Specialization
  final LoxRange stepping(double from, double to, double step) {
    if ((long) from == from && (long) step == step && step != 0 && !Double.isNaN(to)) {
      return LoxRange.ofIntegers(from, to, step);
    }
    notIntegers.enter();
    check(from, to, step);
    return LoxRange.ofFractions(from, to, step);
  }

  @TruffleBoundary
  private void check(double from, double to, double step) {
    if (!Double.isFinite(from)) {
      throw expected("a finite start", from);
    } else if (Double.isNaN(to)) {
      throw expected("an end that is a number", to);
    } else if (!Double.isFinite(step) || step == 0) {
      throw expected("a finite step other than 0", step);
    }
  }
}
