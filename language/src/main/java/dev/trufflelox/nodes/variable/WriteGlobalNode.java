package dev.trufflelox.nodes.variable;

import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.variables.Global;

/** Assigns to a global. */
@NodeChild(value = "global", type = GlobalNode.class)
@NodeChild(value = "value", type = ExpressionNode.class)
public abstract class WriteGlobalNode extends ExpressionNode {
  @Specialization(guards = "global.isVariable()")
  static double doNumber(Global global, double value) {
    global.setNumber(value);
    return value;
  }

  @Specialization(guards = {"global.isVariable()", "!isNumber(value)"})
  static Object doObject(Global global, Object value) {
    global.setReference(value);
    return value;
  }

  @Specialization(guards = "!global.isVariable()")
  final Object doConstantOrUndefined(Global global, Object value) {
    if (!global.isDefined()) {
      throw Errors.assignmentToUndefined(this, global);
    }
    global.define(value);
    return value;
  }
}
