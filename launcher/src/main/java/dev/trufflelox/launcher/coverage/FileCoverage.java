package dev.trufflelox.launcher.coverage;

import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.tools.coverage.RootCoverage;
import com.oracle.truffle.tools.coverage.SectionCoverage;
import java.util.Collection;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How often each statement and function of a file ran. A line counts only where a statement starts:
 * the tool's own line reports credit a declaration with every comment and brace inside it.
 */
final class FileCoverage {
  /** A statement or a function, and how often it ran. Only a function has a name. */
  record Item(String name, int line, int column, long count) {
    Item plus(Item again) {
      return new Item(name, line, column, count + again.count);
    }
  }

  // By offset in the file, so that a file that was both run and imported adds up.
  private final SortedMap<Integer, Item> statements = new TreeMap<>();
  private final SortedMap<Integer, Item> functions = new TreeMap<>();

  /** Adds a root node's counts: those of a function, or of the file's top level. */
  void add(RootCoverage root) {
    if (!root.getName().equals("script")) {
      // A function that is itself named script comes as "script()".
      add(functions, root.getName().replace("()", ""), root.getSourceSection(), root.getCount());
    }
    for (SectionCoverage statement : root.getSectionCoverage()) {
      long count = statement.isCovered() ? statement.getCount() : 0;
      add(statements, "", statement.getSourceSection(), count);
    }
  }

  private static void add(
      SortedMap<Integer, Item> items, String name, SourceSection place, long count) {
    var item = new Item(name, place.getStartLine(), place.getStartColumn(), count);
    items.merge(place.getCharIndex(), item, Item::plus);
  }

  Collection<Item> statements() {
    return statements.values();
  }

  Collection<Item> functions() {
    return functions.values();
  }

  /**
   * A line has run as often as the busiest statement that starts on it. If none ran, a function
   * that starts there counts: LCOV needs a record for each function's first line.
   */
  Collection<Item> lines() {
    SortedMap<Integer, Item> lines = new TreeMap<>();
    for (Item statement : statements()) {
      lines.merge(statement.line(), statement, (a, b) -> a.count() >= b.count() ? a : b);
    }
    for (Item function : functions()) {
      lines.merge(function.line(), function, (known, entry) -> known.count() > 0 ? known : entry);
    }
    return lines.values();
  }

  static long covered(Collection<Item> items) {
    return items.stream().filter(item -> item.count() > 0).count();
  }
}
