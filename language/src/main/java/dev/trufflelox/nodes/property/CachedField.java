package dev.trufflelox.nodes.property;

import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.objects.Shape;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * An entry of an inline cache: where the instances of one shape keep a field. The shape after a
 * write differs from the one before if the write adds the field.
 */
record CachedField(@Nullable Shape before, @Nullable Shape after, int location) {
  /** Applies to no instance. A node tests for it first, or the compiler would compile its use. */
  static final CachedField NONE = new CachedField(null, null, Shape.ABSENT);

  /** Such a receiver says nothing about what a site usually meets. */
  static boolean isDictionary(Object receiver) {
    return receiver instanceof LoxInstance instance && instance.isDictionary();
  }

  static CachedField toRead(Object receiver, Symbol name) {
    Shape shape = shapeOf(receiver);
    int location = shape.locationOf(name);
    return location == Shape.ABSENT ? NONE : new CachedField(shape, shape, location);
  }

  static CachedField toWrite(Object receiver, Symbol name) {
    Shape shape = shapeOf(receiver);
    Shape after = shape.afterWriting(name);
    return after.isCacheable() ? new CachedField(shape, after, after.locationOf(name)) : NONE;
  }

  private static Shape shapeOf(Object receiver) {
    return receiver instanceof LoxInstance instance ? instance.shape() : Shape.DICTIONARY;
  }

  /** Makes room for the field, and returns its location. */
  @SuppressWarnings("NullAway") // It applies to the instance, so it is not NONE.
  int prepareWrite(LoxInstance instance) {
    if (after != before) {
      instance.extend(after);
    }
    return location;
  }
}
