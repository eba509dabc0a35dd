package dev.trufflelox.interop;

import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;

/** Picks the class that answers interop messages for a value. */
public final class Messages {
  private Messages() {}

  public static Class<?> of(LoxObject value) {
    if (value instanceof LoxString) {
      return StringMessages.class;
    }
    return value instanceof Nil ? NilMessages.class : ValueMessages.class;
  }
}
