package dev.trufflelox.runtime.variables;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.tables.Symbol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The global variables of a context's main program, or of one module, by name. Running code does
 * not look here: a {@link Linkage} finds its cells once.
 */
public final class Globals {
  private final Map<Symbol, Global> table;
  private final Language language;

  public Globals(Language language) {
    this.language = language;
    this.table = language.tables().newMap();
  }

  /** The cell for a name, which is undefined at first unless the library has the name. */
  @TruffleBoundary
  public Global cell(Symbol name) {
    Global global = table.get(name);
    if (global == null) {
      global = new Global(name, this, language.isSingleContext());
      Object builtin = language.library().global(name);
      if (builtin != null) {
        global.predefine(builtin);
      }
      table.put(name, global);
    }
    return global;
  }

  /** The cell for a name that has a value, the library's included. */
  @TruffleBoundary
  public @Nullable Global find(Symbol name) {
    Global global = table.get(name);
    if (global == null) {
      return language.library().global(name) == null ? null : cell(name);
    }
    return global.isDefined() ? global : null;
  }

  /** The cell for a name that the program itself defined. */
  @TruffleBoundary
  public @Nullable Global findDeclared(Symbol name) {
    Global global = table.get(name);
    return global != null && global.isDeclared() ? global : null;
  }

  /** The names that the program itself defined, in alphabetical order. */
  @TruffleBoundary
  public List<Symbol> declaredNames() {
    List<Symbol> names = new ArrayList<>();
    for (Global global : table.values()) {
      if (global.isDeclared()) {
        names.add(global.name());
      }
    }
    names.sort(Comparator.comparing(Symbol::text));
    return names;
  }

  /** The declared names, then those of the library that they leave visible. */
  @TruffleBoundary
  public List<Symbol> names() {
    List<Symbol> names = declaredNames();
    for (Symbol name : language.library().globalNames()) {
      if (findDeclared(name) == null) {
        names.add(name);
      }
    }
    return names;
  }
}
