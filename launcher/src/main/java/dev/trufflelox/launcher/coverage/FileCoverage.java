package dev.trufflelox.launcher.coverage;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Collection;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How often each statement and function of a file ran. A line counts only where a statement starts:
 * the tool's own line reports credit a declaration with every comment and brace inside it.
 */
final class FileCoverage {
  record Item(String name, int line, int column, long count) {
    Item plus(Item again) {
      return new Item(name, line, column, count + again.count);
    }
  }

  // By offset in the file, so that a file that was both run and imported adds up.
  private final SortedMap<Integer, Item> statements = new TreeMap<>();
  private final SortedMap<Integer, Item> functions = new TreeMap<>();

  /** Adds one of the "roots" of the tool's JSON: a function, or the file's top level. */
  void add(JsonObject root) {
    String name = root.get("name").getAsString();
    if (!name.equals("script")) {
      // A function that is itself named script comes as "script()".
      add(functions, name.replace("()", ""), root);
    }
    for (JsonElement statement : root.getAsJsonArray("sections")) {
      add(statements, "", statement.getAsJsonObject());
    }
  }

  private static void add(SortedMap<Integer, Item> items, String name, JsonObject item) {
    JsonObject place = item.getAsJsonObject("source_section");
    long count = item.has("count") ? item.get("count").getAsLong() : 0;
    items.merge(
        place.get("char_index").getAsInt(),
        new Item(
            name, place.get("start_line").getAsInt(), place.get("start_column").getAsInt(), count),
        Item::plus);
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
