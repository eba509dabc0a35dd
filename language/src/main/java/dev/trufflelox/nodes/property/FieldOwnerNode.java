package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Values;

/** The {@code a} of {@code a.name = value}. As in jlox, it is checked before the value runs. */
@NodeChild("receiver")
public abstract class FieldOwnerNode extends ExpressionNode {
  @Specialization
  static Object doInstance(LoxInstance instance) {
    return instance;
  }

  @Fallback
  final Object doOther(Object receiver) {
    if (!Values.isForeign(receiver)) {
      throw Errors.noFields(this, receiver);
    }
    return receiver;
  }
}
