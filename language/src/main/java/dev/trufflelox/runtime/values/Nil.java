package dev.trufflelox.runtime.values;

/** The value {@code nil}. */
public final class Nil extends LoxObject {
  public static final Nil NIL = new Nil();

  private Nil() {}

  @Override
  public String toString() {
    return "nil";
  }
}
