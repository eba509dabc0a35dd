package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.objects.ClassDeclaration;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.Library;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.syntax.catalogue.Catalogue;
import dev.trufflelox.syntax.catalogue.CatalogueEntry;
import dev.trufflelox.syntax.catalogue.Constructor;
import dev.trufflelox.syntax.catalogue.NumberConstant;
import dev.trufflelox.tables.OrderedSwissMap;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns the entries of the {@link Catalogue} into Lox values. It does so when a program first names
 * one, so that start-up does not pay for the library.
 */
public final class StandardLibrary implements Library {
  private final Language language;
  private final Map<CatalogueEntry, Builtin> functions = new HashMap<>();
  private final Map<Type, Map<Symbol, Builtin>> members = new HashMap<>();
  private @Nullable LoxClass errorClass;

  public StandardLibrary(Language language) {
    this.language = language;
  }

  @Override
  public @Nullable Object global(Symbol name) {
    CatalogueEntry entry = Catalogue.global(name.text());
    if (entry == null || !isVisible(entry)) {
      return null;
    }
    if (entry instanceof NumberConstant constant) {
      return constant.value();
    }
    return entry == Constructor.ERROR ? errorClass() : function(entry);
  }

  @Override
  public synchronized Builtin function(CatalogueEntry entry) {
    Builtin function = functions.get(entry);
    if (function == null) {
      function = builtinFor(entry);
      functions.put(entry, function);
    }
    return function;
  }

  @Override
  public Collection<Symbol> globalNames() {
    return Catalogue.globals().stream().filter(this::isVisible).map(this::nameOf).toList();
  }

  @Override
  public synchronized Map<Symbol, Builtin> members(Type owner) {
    Map<Symbol, Builtin> table = members.get(owner);
    if (table == null) {
      table = new OrderedSwissMap<>();
      for (CatalogueEntry entry : Catalogue.members(owner.toString())) {
        if (isVisible(entry)) {
          table.put(nameOf(entry), builtinFor(entry));
        }
      }
      members.put(owner, table);
    }
    return table;
  }

  @Override
  @TruffleBoundary
  public synchronized LoxClass errorClass() {
    if (errorClass == null) {
      errorClass = createClass(Constructor.ERROR);
    }
    return errorClass;
  }

  /** A class whose only method is the initializer that the entry implements. */
  private LoxClass createClass(CatalogueEntry entry) {
    Builtin init = Builtin.initializerOf(entry.declaration(), new Implementation(entry));
    return ClassDeclaration.ofErrors(entry.declaration().name(), language.intern(init.name()))
        .createClass(language, null, new LoxCallable[] {init});
  }

  private static Builtin builtinFor(CatalogueEntry entry) {
    return Builtin.of(entry.declaration(), new Implementation(entry));
  }

  private Symbol nameOf(CatalogueEntry entry) {
    return language.intern(entry.declaration().name());
  }

  private boolean isVisible(CatalogueEntry entry) {
    return !language.isStrict() || entry.isInBook();
  }
}
