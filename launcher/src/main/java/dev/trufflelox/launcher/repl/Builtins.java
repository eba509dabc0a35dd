package dev.trufflelox.launcher.repl;

import dev.trufflelox.syntax.catalogue.Catalogue;
import dev.trufflelox.syntax.catalogue.CatalogueEntry;
import dev.trufflelox.syntax.catalogue.Declaration;
import java.util.List;

/** The builtins that a session has: the whole catalogue or, in strict mode, only the book's. */
record Builtins(List<Declaration> declarations) {
  static Builtins of(boolean strict) {
    return new Builtins(
        Catalogue.all().stream()
            .filter(entry -> !strict || entry.isInBook())
            .map(CatalogueEntry::declaration)
            .toList());
  }

  List<String> memberNames(String type) {
    return declarations.stream()
        .filter(builtin -> type.equals(builtin.owner()))
        .map(Declaration::name)
        .toList();
  }
}
