package dev.trufflelox.benchmarks.tables;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The command that measures the tables. Progress goes to stderr, and the report to stdout. */
@Command(
    name = "benchmarks/run tables",
    description = "Measures the tables and the interner beside their peers.",
    showDefaultValues = true)
public final class TableBenchmarks implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Option(
      names = "--filter",
      paramLabel = "REGEX",
      description =
          "Measure only the figures with a match in their name, such as"
              + " map/hit/1000/string/SwissMap, and add them to the saved results.")
  Pattern filter;

  @Option(names = "--full", description = "Run the long form, which takes hours.")
  boolean full;

  @Option(names = "--report", description = "Measure nothing, and report the saved results.")
  boolean reportOnly;

  @Option(names = "--results", paramLabel = "FILE", description = "Where the results are saved.")
  Path resultsFile =
      Path.of(System.getenv().getOrDefault("LOX_ROOT", ""), "benchmarks/target/tables.properties");

  @Option(names = "--chart", paramLabel = "FILE", description = "Also write the chart, as SVG.")
  Path chartFile;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new TableBenchmarks())
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  command.getErr().println("The benchmarks stopped: " + failure);
                  return 1;
                })
            .execute(args));
  }

  @Override
  public Integer call() throws IOException {
    var plan = new Plan(full);
    var results = new Results(new Plan(true).cells().keySet());
    if (reportOnly || (filter != null && Files.exists(resultsFile))) {
      results.load(resultsFile);
    }
    if (!reportOnly) {
      measure(plan, results);
    }
    var report = new Report(results);
    System.out.println(report.toMarkdown());
    if (chartFile != null) {
      Files.writeString(chartFile, report.toSvg());
    }
    return 0;
  }

  /** The short form leaves out the one suite that measures none of the library. */
  private boolean isWanted(Cell cell) {
    return filter == null
        ? full || cell.suite() != Cell.Suite.GROUP
        : filter.matcher(cell.name()).find();
  }

  private void measure(Plan plan, Results results) throws IOException {
    List<Cell> cells = plan.cells().keySet().stream().filter(this::isWanted).toList();
    if (cells.isEmpty()) {
      throw new ParameterException(spec.commandLine(), "No figure's name matches " + filter + ".");
    }
    int done = 0;
    for (Cell cell : cells) {
      double figure = plan.cells().get(cell).getAsDouble();
      results.put(cell, figure);
      results.save(resultsFile);
      System.err.printf(
          Locale.ROOT, "[%d/%d] %s %.2f%n", ++done, cells.size(), cell.name(), figure);
    }
  }
}
