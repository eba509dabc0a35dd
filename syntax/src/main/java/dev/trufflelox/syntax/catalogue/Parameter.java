package dev.trufflelox.syntax.catalogue;

import org.jspecify.annotations.Nullable;

/**
 * A parameter of a builtin.
 *
 * @param type what {@code type(v)} must say of the argument, or null if several types will do
 */
public record Parameter(String name, @Nullable String type, boolean isOptional) {
  /** Reads {@code name} or {@code name: type}, which are in brackets if optional. */
  static Parameter parse(String text) {
    boolean isOptional = text.startsWith("[");
    String bare = isOptional ? text.substring(1, text.length() - 1) : text;
    int colon = bare.indexOf(": ");
    return colon < 0
        ? new Parameter(bare, null, isOptional)
        : new Parameter(bare.substring(0, colon), bare.substring(colon + 2), isOptional);
  }

  /** As the manual shows it, without the type. */
  @Override
  public String toString() {
    return isOptional ? "[" + name + "]" : name;
  }
}
