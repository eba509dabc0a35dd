package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.values.BoundMethod;

/** {@code super.name}, when it is not called at once. */
@NodeChild("receiver")
@NodeChild("method")
public abstract class BindMethodNode extends ExpressionNode {
  @Specialization
  static Object doBind(Object receiver, Object member) {
    return BoundMethod.bindIfMethod(receiver, member);
  }
}
