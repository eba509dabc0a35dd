package dev.trufflelox.launcher.repl;

import static java.util.Objects.requireNonNullElse;

import dev.trufflelox.syntax.catalogue.Catalogue;
import dev.trufflelox.syntax.catalogue.CatalogueEntry;
import dev.trufflelox.syntax.catalogue.Declaration;
import dev.trufflelox.syntax.catalogue.MatchMember;
import dev.trufflelox.syntax.catalogue.ModuleFunction;
import dev.trufflelox.syntax.catalogue.RegexMember;
import dev.trufflelox.syntax.catalogue.StandardModule;
import java.util.List;
import java.util.stream.Stream;

/** The builtins that a session has: the whole catalogue or, in strict mode, only the book's. */
record Builtins(List<Builtin> all) {
  static final String GLOBAL = "global";

  /** The group is a type's name, a standard module's, or {@link #GLOBAL}. */
  record Builtin(String group, Declaration declaration) {
    String prefix() {
      return group.equals(GLOBAL) ? "" : group + ".";
    }
  }

  static Builtins of(boolean strict) {
    return new Builtins(
        Stream.of(
                Catalogue.all(),
                List.of(ModuleFunction.values()),
                List.of(RegexMember.values()),
                List.of(MatchMember.values()))
            .<CatalogueEntry>flatMap(List::stream)
            .filter(entry -> !strict || entry.isInBook())
            .map(entry -> new Builtin(groupOf(entry), entry.declaration()))
            .toList());
  }

  private static String groupOf(CatalogueEntry entry) {
    return entry instanceof ModuleFunction function
        ? function.module().path().substring(StandardModule.PREFIX.length())
        : requireNonNullElse(entry.declaration().owner(), GLOBAL);
  }

  List<String> groups() {
    return all.stream().map(Builtin::group).distinct().toList();
  }

  List<String> memberNames(String type) {
    return all.stream()
        .map(Builtin::declaration)
        .filter(builtin -> type.equals(builtin.owner()))
        .map(Declaration::name)
        .toList();
  }
}
