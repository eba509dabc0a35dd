package dev.trufflelox.runtime.objects;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.tables.Symbol;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A class: one run of a class declaration. Its methods may have captured variables. */
public final class LoxClass extends LoxObject {
  private final ClassLayout layout;
  private final @Nullable LoxClass superclass;

  /** The inherited ones too, in the layout's order. */
  @CompilationFinal(dimensions = 1)
  private final LoxObject[] methods;

  LoxClass(ClassLayout layout, @Nullable LoxClass superclass, LoxObject[] methods) {
    this.layout = layout;
    this.superclass = superclass;
    this.methods = methods;
  }

  public String name() {
    return layout.declaration().name();
  }

  public ClassLayout layout() {
    return layout;
  }

  public @Nullable LoxClass superclass() {
    return superclass;
  }

  public LoxObject method(int index) {
    return methods[index];
  }

  public @Nullable LoxObject findMethod(Symbol name) {
    int index = layout.indexOf(name);
    return index == ClassLayout.ABSENT ? null : methods[index];
  }

  LoxObject[] copyMethods(int length) {
    return Arrays.copyOf(methods, length);
  }

  public boolean isSubclassOf(LoxClass other) {
    for (LoxClass ancestor = this; ancestor != null; ancestor = ancestor.superclass) {
      if (ancestor == other) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return name();
  }
}
