package dev.trufflelox.analysis;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import dev.trufflelox.analysis.Occurrence.Definition;
import dev.trufflelox.analysis.Occurrence.Use;
import dev.trufflelox.syntax.Span;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where each symbol of one source is defined and used. Its lists are in source order. */
public final class SymbolIndex {
  private final String source;
  private final List<Occurrence> occurrences;
  private final int[] starts;
  private final Map<Symbol, List<Occurrence>> bySymbol;

  SymbolIndex(String source, List<Occurrence> found) {
    this.source = source;
    this.occurrences = found.stream().sorted(comparingInt(SymbolIndex::startOf)).toList();
    this.starts = occurrences.stream().mapToInt(SymbolIndex::startOf).toArray();
    this.bySymbol = occurrences.stream().collect(groupingBy(Occurrence::symbol));
  }

  /** Every identifier in the tree. A word such as {@code try} that is not here is a keyword. */
  public List<Occurrence> occurrences() {
    return occurrences;
  }

  public List<Definition> definitions() {
    return only(Definition.class, occurrences);
  }

  public List<Definition> definitionsOf(Symbol symbol) {
    return only(Definition.class, bySymbol.getOrDefault(symbol, List.of()));
  }

  public List<Use> usesOf(Symbol symbol) {
    return only(Use.class, bySymbol.getOrDefault(symbol, List.of()));
  }

  /** The identifier that a cursor is in, or touches at either end. */
  public @Nullable Occurrence occurrenceAt(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    int index = found >= 0 ? found : -found - 2;
    return index >= 0 && offset <= occurrences.get(index).name().span().end()
        ? occurrences.get(index)
        : null;
  }

  /** The variables that code at an offset can name, by name: all globals, and the locals there. */
  public Map<String, Definition> visibleAt(int offset) {
    Map<String, Definition> visible = new LinkedHashMap<>();
    for (Definition definition : definitions()) {
      if (definition.symbol() instanceof Symbol.Global) {
        visible.putIfAbsent(definition.name().text(), definition);
      } else if (definition.symbol() instanceof Symbol.Local local
          && isInScope(definition, local.variable().visibility(), offset)) {
        // Of two locals in scope, the later one shadows the earlier.
        visible.put(definition.name().text(), definition);
      }
    }
    return visible;
  }

  private boolean isInScope(Definition local, Span visibility, int offset) {
    boolean canReferToItself = local.function() != null || local.kind() == Definition.Kind.CLASS;
    int start = canReferToItself ? local.name().span().end() : visibility.start();
    int end = visibility.end();
    // A scope with no closing brace may be the one that is being typed at its very end.
    return start <= offset && (source.startsWith("}", end - 1) ? offset < end : offset <= end);
  }

  private static int startOf(Occurrence occurrence) {
    return occurrence.name().span().start();
  }

  private static <T extends Occurrence> List<T> only(Class<T> type, List<Occurrence> all) {
    return all.stream().filter(type::isInstance).map(type::cast).toList();
  }
}
