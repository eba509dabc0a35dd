package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.profiles.ValueProfile;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.tables.Symbol;

/** The method that {@code super.name} finds, unbound. */
@NodeChild("superclass")
public abstract class SuperMethodNode extends ExpressionNode {
  final Symbol name;

  SuperMethodNode(Symbol name) {
    this.name = name;
  }

  @Specialization(
      guards = {"layout.isLayoutOf(superclass)", "index >= 0"},
      limit = "SHAPES")
  static Object doKnown(
      LoxClass superclass,
      @Cached("superclass.layout()") ClassLayout layout,
      @Cached("layout.indexOf(name)") int index) {
    return layout.constant(superclass).method(index);
  }

  @Specialization(replaces = "doKnown")
  final Object doAny(
      LoxClass superclass,
      @Cached(value = "createClassProfile()", inline = false) ValueProfile tableClass) {
    Object method = superclass.findMethod(name, tableClass);
    if (method == null) {
      throw Errors.undefinedSuperMethod(this, superclass, name);
    }
    return method;
  }
}
