package dev.trufflelox.runtime.values;

/**
 * Marks a method that runs when its name is read. It stands in a class's table of methods, and a
 * lookup that finds it calls the function inside, so a program never holds one.
 */
public final class Getter extends LoxCallable {
  private final LoxCallable function;

  public Getter(LoxCallable function) {
    this.function = function;
  }

  public LoxCallable function() {
    return function;
  }

  @Override
  public Arity arity() {
    return Arity.NONE;
  }

  @Override
  public boolean isMethod() {
    return true;
  }

  @Override
  public boolean isProperty() {
    return true;
  }
}
