package dev.trufflelox.benchmarks.harness;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options, and the last step, that both commands share. */
final class ReportOptions {
  @Option(
      names = "--best-of",
      paramLabel = "NAME",
      split = ",",
      description = "Also compare with whichever of these peers does best on each program.")
  List<String> bestOf = new ArrayList<>();

  @Option(names = "--chart", paramLabel = "FILE", description = "Write an SVG chart.")
  @Nullable Path chart;

  /** Returns whether the output of every program agreed. */
  boolean report(List<Sample> samples, PrintWriter out) throws IOException {
    var comparison = new Comparison(samples, bestOf);
    out.print(new MarkdownReport(comparison).render());
    out.flush();
    if (chart != null) {
      Files.writeString(chart, SpeedChart.render(comparison));
    }
    return comparison.programs().stream().allMatch(comparison::outputAgrees);
  }
}
