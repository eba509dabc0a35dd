package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxString;

/** {@code a + b}. */
@NodeChild("left")
@NodeChild("right")
public abstract class AdditionNode extends ExpressionNode {
  @Specialization
  static double doNumbers(double left, double right) {
    return left + right;
  }

  @Specialization
  static LoxString doStrings(LoxString left, LoxString right, @Cached ConcatNode concat) {
    return concat.execute(left, right);
  }

  @Fallback
  final Object doOthers(Object left, Object right) {
    throw Errors.cannotAdd(this, left, right);
  }
}
