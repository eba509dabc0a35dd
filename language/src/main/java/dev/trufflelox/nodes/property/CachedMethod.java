package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.objects.Shape;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/** An entry of an inline cache: where the instances of one class and shape have a method. */
public record CachedMethod(ClassLayout layout, Shape shape, int index) {
  /** Null if there is no such method, if it is a getter, or if a field may hide it. */
  public static @Nullable CachedMethod find(LoxInstance instance, Symbol name) {
    return find(instance, name, /* isGetter= */ false);
  }

  static @Nullable CachedMethod findGetter(LoxInstance instance, Symbol name) {
    return find(instance, name, /* isGetter= */ true);
  }

  @TruffleBoundary
  private static @Nullable CachedMethod find(LoxInstance instance, Symbol name, boolean isGetter) {
    Shape shape = instance.shape();
    ClassLayout layout = instance.loxClass().layout();
    int index = layout.indexOf(name);
    boolean mayBeHidden = !shape.isCacheable() || shape.locationOf(name) != Shape.ABSENT;
    return mayBeHidden
            || index == ClassLayout.ABSENT
            || instance.loxClass().method(index).isProperty() != isGetter
        ? null
        : new CachedMethod(layout, shape, index);
  }

  public boolean appliesTo(LoxInstance instance) {
    return layout.isLayoutOf(instance.loxClass()) && instance.shape() == shape;
  }

  /** The method, unbound, of an instance that this {@link #appliesTo}. */
  public Object of(LoxInstance instance) {
    return layout.constant(instance.loxClass()).method(index);
  }
}
