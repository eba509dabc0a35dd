package dev.trufflelox.runtime;

import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.variables.Global;
import dev.trufflelox.runtime.variables.Globals;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** An imported file or a standard module: its globals, read as members. */
public final class LoxModule extends LoxObject {
  public static final Type TYPE = Type.withProperties("module");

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
  public Type type() {
    return TYPE;
  }

  @Override
  protected @Nullable Object findMember(Symbol name) {
    Global global = globals.findDeclared(name);
    return global == null ? null : global.get();
  }

  @Override
  protected Collection<Symbol> fieldNames() {
    return globals.declaredNames();
  }

  @Override
  public String toString() {
    return "<module " + name + ">";
  }
}
