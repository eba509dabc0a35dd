package dev.trufflelox.benchmarks.harness;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A comparison as Markdown, with a table for each measure. */
final class MarkdownReport {
  private final Comparison comparison;

  MarkdownReport(Comparison comparison) {
    this.comparison = comparison;
  }

  String render() {
    return Stream.of(Measure.values())
        .filter(measure -> !comparison.programsWith(measure).isEmpty())
        .map(this::table)
        .collect(joining("\n"));
  }

  private String table(Measure measure) {
    List<String> programs = comparison.programsWith(measure);
    var rows = new ArrayList<String>();
    rows.add(row(measure.label + ", " + measure.unit, MarkdownReport::escape));
    rows.add(row("---", runner -> "---:"));
    for (String program : programs) {
      String warning = comparison.outputAgrees(program) ? "" : " **(output differs)**";
      rows.add(row(escape(program) + warning, runner -> cell(measure, program, runner)));
    }
    if (measure.isTime() && programs.size() > 1 && !comparison.peers().isEmpty()) {
      rows.add(peerRow("geometric mean", p -> ratio(comparison.geometricMeanSpeedUp(measure, p))));
      rows.add(peerRow("ratio of totals", p -> ratio(comparison.totalSpeedUp(measure, p))));
    }
    return String.join("", rows);
  }

  private String cell(Measure measure, String program, String runner) {
    String figure = format(comparison.median(measure, program, runner), measure.decimals, "");
    double speedUp = comparison.speedUp(measure, program, runner);
    boolean showRatio = measure.isTime() && !runner.equals(Runner.LOX) && Double.isFinite(speedUp);
    return showRatio ? figure + " (" + ratio(speedUp) + ")" : figure;
  }

  private String peerRow(String label, UnaryOperator<String> cellOfPeer) {
    return row(label, runner -> runner.equals(Runner.LOX) ? "" : cellOfPeer.apply(runner));
  }

  private String row(String label, UnaryOperator<String> cellOfRunner) {
    return Stream.concat(Stream.of(Runner.LOX), comparison.peers().stream())
        .map(cellOfRunner)
        .collect(joining(" | ", "| " + label + " | ", " |\n"));
  }

  private static String ratio(double value) {
    return format(value, 2, "x");
  }

  private static String format(double value, int decimals, String suffix) {
    String pattern = "%." + decimals + "f";
    return Double.isFinite(value) ? String.format(Locale.ROOT, pattern, value) + suffix : "-";
  }

  private static String escape(String text) {
    return text.replaceAll("[\\\\`*_~|<>&\\[\\]]", "\\\\$0").replaceAll("\\R", " ");
  }
}
