package dev.trufflelox.nodes.declaration;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.objects.ClassDeclaration;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxCallable;
import org.jspecify.annotations.Nullable;

/** Makes a class. {@code @ExplodeLoop} unrolls the loop, so each method's node is a constant. */
public final class ClassNode extends ExpressionNode {
  private final ClassDeclaration declaration;
  @Child private @Nullable ExpressionNode superclass;
  @Children private final ClosureNode[] methods;

  /** The superclass's node also stores it where the methods capture it. */
  public ClassNode(
      ClassDeclaration declaration, @Nullable ExpressionNode superclass, ClosureNode[] methods) {
    this.declaration = declaration;
    this.superclass = superclass;
    this.methods = methods;
  }

  @Override
  @ExplodeLoop
  public Object execute(VirtualFrame frame) {
    LoxClass parent = superclass == null ? null : (LoxClass) superclass.execute(frame);
    LoxCallable[] closures = new LoxCallable[methods.length];
    for (int i = 0; i < methods.length; i++) {
      closures[i] = methods[i].execute(frame);
    }
    return declaration.createClass(Language.get(this), parent, closures);
  }
}
