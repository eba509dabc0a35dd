package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.variables.Global;

/** Reads a global. One that has never been assigned to is a constant in compiled code. */
@NodeChild(value = "global", type = GlobalNode.class)
public abstract class ReadGlobalNode extends ExpressionNode {
  @Specialization(guards = "value != null")
  static Object doConstant(Global global, @Bind("global.constant()") Object value) {
    return value;
  }

  @Specialization(guards = "global.holdsNumber()")
  static double doNumber(Global global) {
    return global.number();
  }

  @Specialization(guards = {"!global.holdsNumber()", "global.isDefined()"})
  static Object doObject(Global global) {
    return global.get();
  }

  @Specialization(guards = "!global.isDefined()")
  final double doUndefined(Global global) {
    throw Errors.undefinedVariable(this, global);
  }
}
