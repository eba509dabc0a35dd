package dev.trufflelox.interop.exports;

import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Type;

/** Picks the class that answers interop messages for a value. */
public final class Messages {
  private Messages() {}

  public static Class<?> of(LoxObject value) {
    return switch (Type.of(value)) {
      case NIL -> NilMessages.class;
      case STRING -> StringMessages.class;
      case LIST -> ListMessages.class;
      case MAP -> MapMessages.class;
      case FUNCTION -> FunctionMessages.class;
      case CLASS -> ClassMessages.class;
      case INSTANCE -> InstanceMessages.class;
      case MODULE -> MemberMessages.class;
      case BOOLEAN, NUMBER, FOREIGN -> ValueMessages.class;
    };
  }
}
