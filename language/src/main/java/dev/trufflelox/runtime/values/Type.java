package dev.trufflelox.runtime.values;

import dev.trufflelox.runtime.functions.BoundMethod;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import java.util.Locale;

/** The types that {@code type(v)} tells apart. */
public enum Type {
  NIL,
  BOOLEAN,
  NUMBER,
  STRING,
  LIST,
  MAP,
  FUNCTION,
  CLASS,
  INSTANCE,
  MODULE,
  FOREIGN;

  @SuppressWarnings("ImmutableEnumChecker") // A string changes only how it stores its text.
  private final LoxString label = LoxString.of(name().toLowerCase(Locale.ROOT));

  public static Type of(Object value) {
    if (value instanceof Double) {
      return NUMBER;
    } else if (value instanceof LoxString) {
      return STRING;
    } else if (value instanceof LoxList) {
      return LIST;
    } else if (value instanceof LoxMap) {
      return MAP;
    } else if (value instanceof Boolean) {
      return BOOLEAN;
    } else if (value instanceof Nil) {
      return NIL;
    } else if (value instanceof LoxInstance) {
      return INSTANCE;
    } else if (value instanceof LoxFunction
        || value instanceof BoundMethod
        || value instanceof Builtin) {
      return FUNCTION;
    } else if (value instanceof LoxClass) {
      return CLASS;
    }
    return value instanceof LoxModule ? MODULE : FOREIGN;
  }

  public LoxString label() {
    return label;
  }

  @Override
  public String toString() {
    return label.text();
  }
}
