package dev.trufflelox.benchmarks.tables;

import dev.trufflelox.benchmarks.chart.BarChart;
import dev.trufflelox.benchmarks.tables.Cell.Suite;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The results as Markdown tables, and as a chart. */
final class Report {
  private static final String BASELINE = Contender.HASH_MAP.label;
  private static final String OURS = InternerBenchmark.Pool.INTERNER.label;

  private final Results results;

  Report(Results results) {
    this.results = results;
  }

  String toMarkdown() {
    var lines = new ArrayList<String>();
    for (Suite suite : Suite.values()) {
      List<String> columns = results.columns(suite);
      if (columns.isEmpty()) {
        continue;
      }
      lines.addAll(heading(title(suite), columns));
      for (String row : results.rows(suite)) {
        lines.add(line(row, columns, column -> results.get(suite, row, column)));
      }
    }
    List<String> maps = results.columns(Suite.MAP);
    if (maps.contains(BASELINE)) {
      lines.addAll(heading("speed over HashMap (geometric mean)", maps));
      for (int size : Plan.SIZES) {
        lines.add(speedUps(Suite.MAP, size + " entries", row -> row.contains("/" + size + "/")));
      }
      lines.add(speedUps(Suite.MAP, "symbol keys", row -> row.endsWith("/symbol")));
      lines.add(speedUps(Suite.MAP, "all", row -> true));
    }
    List<String> longMaps = results.columns(Suite.PRIMITIVE);
    if (longMaps.contains(BASELINE)) {
      lines.addAll(heading("speed over a boxed HashMap (geometric mean)", longMaps));
      for (int size : Plan.SIZES) {
        lines.add(speedUps(Suite.PRIMITIVE, size + " entries", row -> row.endsWith("/" + size)));
      }
      lines.add(speedUps(Suite.PRIMITIVE, "all", row -> true));
    }
    List<String> interners = results.columns(Suite.INTERNER);
    if (interners.contains(OURS)) {
      lines.addAll(heading("speed of Interner over (geometric mean)", interners));
      lines.add(
          line("all", interners, peer -> results.speedUp(Suite.INTERNER, OURS, peer, row -> true)));
    }
    return String.join("\n", lines);
  }

  /** A group of bars for each operation and size, over the kinds of key. */
  String toSvg() {
    List<String> maps =
        Arrays.stream(Contender.values())
            .filter(contender -> contender != Contender.HASH_MAP && !contender.isOtherVariant())
            .map(contender -> contender.label)
            .toList();
    var chart = new BarChart("Speed relative to HashMap (longer is faster)", maps);
    for (int size : Plan.SIZES) {
      for (String operation : Plan.OPERATIONS) {
        Predicate<String> rows = row -> row.startsWith(operation + "/" + size + "/");
        chart.add(
            String.format(Locale.ROOT, "%s, %,d", operation, size),
            maps.stream().mapToDouble(map -> speedUp(map, rows)).toArray());
      }
    }
    return chart.toSvg();
  }

  private static String title(Suite suite) {
    return switch (suite) {
      case MAP -> "maps (ns)";
      case PRIMITIVE -> "long to long (ns)";
      case INTERNER -> "interners (ns)";
      case GROUP -> "matching a group (ns)";
      case GROWTH -> "an insertion, growing to ten million (ns)";
      case MEMORY -> "memory (bytes)";
    };
  }

  private double speedUp(String map, Predicate<String> rows) {
    return results.speedUp(Suite.MAP, map, BASELINE, rows);
  }

  private String speedUps(Suite suite, String label, Predicate<String> rows) {
    return line(label, results.columns(suite), map -> results.speedUp(suite, map, BASELINE, rows));
  }

  private static List<String> heading(String title, List<String> columns) {
    return List.of("", line(title, columns.stream()), "|---|" + "--:|".repeat(columns.size()));
  }

  private static String line(String label, List<String> columns, ToDoubleFunction<String> figure) {
    return line(label, columns.stream().mapToDouble(figure).mapToObj(Report::format));
  }

  private static String line(String label, Stream<String> cells) {
    return "| " + label + " | " + String.join(" | ", cells.toList()) + " |";
  }

  private static String format(double figure) {
    return Double.isNaN(figure)
        ? ""
        : String.format(
            Locale.ROOT, figure < 10 ? "%.2f" : figure < 100 ? "%.1f" : "%,.0f", figure);
  }
}
