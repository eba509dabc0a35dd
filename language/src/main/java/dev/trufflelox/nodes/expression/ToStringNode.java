package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxString;

/** A value as {@code print} shows it: one part of {@code 'a${b}'}. */
@NodeChild("value")
public abstract class ToStringNode extends ExpressionNode {
  @Specialization
  static LoxString doString(LoxString value) {
    return value;
  }

  @Fallback
  final LoxString doOther(Object value) {
    return Display.asString(value, this);
  }
}
