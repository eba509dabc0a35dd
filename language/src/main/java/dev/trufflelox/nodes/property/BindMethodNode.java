package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.functions.BoundMethod;
import dev.trufflelox.runtime.values.LoxObject;

/** {@code super.name}, when it is not called at once. */
@NodeChild("receiver")
@NodeChild("method")
public abstract class BindMethodNode extends ExpressionNode {
  @Specialization
  static Object doBind(Object receiver, LoxObject method) {
    return new BoundMethod(receiver, method);
  }
}
