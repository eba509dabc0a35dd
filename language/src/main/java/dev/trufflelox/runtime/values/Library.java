package dev.trufflelox.runtime.values;

import dev.trufflelox.syntax.catalogue.CatalogueEntry;
import dev.trufflelox.tables.Symbol;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The builtins as the runtime sees them. Every context of an engine shares them. */
public interface Library {
  /** The value that a global of this name starts with, if any. */
  @Nullable Object global(Symbol name);

  Collection<Symbol> globalNames();

  /** The function that an entry declares, which is the same one each time. */
  LoxObject function(CatalogueEntry entry);

  /** The members of a collection or a string; none for the other types. */
  Map<Symbol, ? extends LoxCallable> members(Type owner);

  /** The class {@code Error}, whatever the program has done with that name. */
  LoxCallable errorClass();
}
