package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.profiles.ValueProfile;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.values.Getter;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.tables.Symbol;

/** What {@code super.name} finds: a method, unbound, or the value of a getter. */
@NodeChild("superclass")
public abstract class SuperMethodNode extends ExpressionNode {
  private final Symbol name;

  /** In a static method, {@code super} has the superclass's static methods. */
  private final boolean isStatic;

  /** Only a getter needs it. */
  @Child private ExpressionNode receiver;

  @Child private RunGetterNode run = RunGetterNode.create();

  SuperMethodNode(Symbol name, boolean isStatic, ExpressionNode receiver) {
    this.name = name;
    this.isStatic = isStatic;
    this.receiver = receiver;
  }

  @Specialization(
      guards = {"layout.isLayoutOf(superclass)", "index >= 0"},
      limit = "SHAPES")
  final Object doKnown(
      VirtualFrame frame,
      LoxClass superclass,
      @Cached("superclass.layout()") ClassLayout layout,
      @Cached("indexIn(layout)") int index) {
    return valueOf(frame, layout.constant(superclass).method(index));
  }

  final int indexIn(ClassLayout layout) {
    return isStatic ? layout.staticIndexOf(name) : layout.indexOf(name);
  }

  @Specialization(replaces = "doKnown")
  final Object doAny(
      VirtualFrame frame,
      LoxClass superclass,
      @Cached(value = "createClassProfile()", inline = false) ValueProfile tableClass) {
    Object method =
        isStatic ? Members.find(superclass, name) : superclass.findMethod(name, tableClass);
    if (method == null) {
      throw Errors.undefinedSuperMethod(this, superclass, name, isStatic);
    }
    return valueOf(frame, method);
  }

  private Object valueOf(VirtualFrame frame, Object method) {
    return method instanceof Getter ? run.execute(receiver.execute(frame), method) : method;
  }
}
