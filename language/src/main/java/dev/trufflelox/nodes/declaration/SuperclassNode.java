package dev.trufflelox.nodes.declaration;

import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.objects.LoxClass;

/** The {@code A} of {@code class B < A}. */
@NodeChild("value")
public abstract class SuperclassNode extends ExpressionNode {
  @Specialization
  static Object doClass(LoxClass superclass) {
    return superclass;
  }

  @Fallback
  final Object doOther(Object value) {
    throw Errors.wrongType(this, "Superclass must be a class.", value);
  }
}
