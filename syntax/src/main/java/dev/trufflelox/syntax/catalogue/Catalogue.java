package dev.trufflelox.syntax.catalogue;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists the builtins, and finds a global by its name. The order is the manual's. */
public final class Catalogue {
  /** The types that have builtin members, as {@code type(v)} names them. */
  public static final List<String> OWNERS =
      List.of("list", "tuple", "map", "set", "heap", "range", "string");

  private static final Map<String, CatalogueEntry> GLOBALS =
      byName(
          Constructor.values(),
          ValueFunction.values(),
          FieldFunction.values(),
          NumberFunction.values(),
          NumberConstant.values(),
          BitFunction.values(),
          SystemFunction.values());

  private Catalogue() {}

  /** The members of each owner, and then the globals. */
  public static List<CatalogueEntry> all() {
    List<CatalogueEntry> all = new ArrayList<>();
    for (String owner : OWNERS) {
      all.addAll(members(owner));
    }
    all.addAll(globals());
    return all;
  }

  public static Collection<CatalogueEntry> globals() {
    return Collections.unmodifiableCollection(GLOBALS.values());
  }

  public static @Nullable CatalogueEntry global(String name) {
    return GLOBALS.get(name);
  }

  /** None for a type that is not among the {@link #OWNERS}. */
  public static List<CatalogueEntry> members(String type) {
    return switch (type) {
      case "list" -> List.of(ListMember.values());
      case "map" -> List.of(MapMember.values());
      case "tuple" -> List.of(TupleMember.values());
      case "set" -> List.of(SetMember.values());
      case "heap" -> List.of(HeapMember.values());
      case "range" -> List.of(RangeMember.values());
      case "string" -> List.of(StringMember.values());
      case "regex" -> List.of(RegexMember.values());
      case "match" -> List.of(MatchMember.values());
      default -> List.of();
    };
  }

  private static Map<String, CatalogueEntry> byName(CatalogueEntry[]... groups) {
    Map<String, CatalogueEntry> entries = new LinkedHashMap<>();
    for (CatalogueEntry[] group : groups) {
      for (CatalogueEntry entry : group) {
        entries.put(entry.declaration().name(), entry);
      }
    }
    return entries;
  }
}
