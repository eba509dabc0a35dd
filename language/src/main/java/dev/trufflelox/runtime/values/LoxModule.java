package dev.trufflelox.runtime.values;

import dev.trufflelox.runtime.variables.Globals;

/** An imported file: its globals, read as members. */
public final class LoxModule extends LoxObject {
  private final String name;
  private final Globals globals;

  public LoxModule(String name, Globals globals) {
    this.name = name;
    this.globals = globals;
  }

  public Globals globals() {
    return globals;
  }

  @Override
  public String toString() {
    return "<module " + name + ">";
  }
}
