package dev.trufflelox.syntax;

/** The three things that a class body can declare. */
public enum MethodKind {
  /** {@code name(parameters) { ... }}, the initializer included. */
  INSTANCE,
  /** {@code name { ... }}, which runs when the property is read. */
  GETTER,
  /** {@code class name(parameters) { ... }}, whose {@code this} is a class. */
  STATIC
}
