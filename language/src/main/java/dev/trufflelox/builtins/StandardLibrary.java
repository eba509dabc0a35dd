package dev.trufflelox.builtins;

import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.Library;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds builtins by name. */
public final class StandardLibrary implements Library {
  private final Map<Symbol, LoxObject> globals;
  private final LoxClass errorClass;

  public StandardLibrary(LoxLanguage language) {
    this.globals = language.tables().newMap();
    this.errorClass = ErrorClass.create(language);
    for (Builtin builtin : SystemBuiltins.ALL) {
      if (!language.isStrict() || builtin.name().equals("clock")) {
        globals.put(language.intern(builtin.name()), builtin);
      }
    }
    if (!language.isStrict()) {
      globals.put(language.intern("Error"), errorClass);
    }
  }

  @Override
  public @Nullable LoxObject global(Symbol name) {
    return globals.get(name);
  }

  @Override
  public Collection<Symbol> globalNames() {
    return globals.keySet();
  }

  @Override
  public Map<Symbol, Builtin> members(Type owner) {
    return Map.of();
  }

  @Override
  public LoxClass errorClass() {
    return errorClass;
  }
}
