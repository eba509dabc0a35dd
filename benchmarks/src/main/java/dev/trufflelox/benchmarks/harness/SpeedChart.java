package dev.trufflelox.benchmarks.harness;

import dev.trufflelox.benchmarks.chart.BarChart;
import java.util.ArrayList;
import java.util.List;

/** Charts the speed-ups of a comparison, with a bar for each peer and measure of time. */
final class SpeedChart {
  private record Series(Measure measure, String peer) {
    String label() {
      return "against " + peer + ", " + measure.label;
    }
  }

  private SpeedChart() {}

  static String render(Comparison comparison) {
    var series = new ArrayList<Series>();
    for (String peer : comparison.peers()) {
      for (Measure measure : Measure.values()) {
        if (measure.isTime() && Double.isFinite(comparison.geometricMeanSpeedUp(measure, peer))) {
          series.add(new Series(measure, peer));
        }
      }
    }
    List<String> labels = series.stream().map(Series::label).toList();
    var chart = new BarChart("Speed of Truffle Lox (longer is faster)", labels);
    for (String program : comparison.programs()) {
      chart.add(
          program,
          series.stream()
              .mapToDouble(s -> comparison.speedUp(s.measure(), program, s.peer()))
              .toArray());
    }
    chart.add(
        "geometric mean",
        series.stream()
            .mapToDouble(s -> comparison.geometricMeanSpeedUp(s.measure(), s.peer()))
            .toArray());
    return chart.toSvg();
  }
}
