package dev.trufflelox.benchmarks.embedding;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that measures embedding. It prints a Markdown table, a row at a time. */
@Command(
    name = "benchmarks/run embedding",
    description = "Measures new contexts and calls from Java, beside GraalJS.",
    showDefaultValues = true)
public final class EmbeddingBenchmarks implements Callable<Integer> {
  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  @Option(names = "--only", paramLabel = "NAME", split = ",", description = "What to measure.")
  List<String> benchmarks = List.of("freshContext", "callRule", "callAdd");

  @Option(names = "--warmup", paramLabel = "SECONDS", description = "The warm-up of each figure.")
  int warmupSeconds = 20;

  public static void main(String[] args) {
    System.exit(new CommandLine(new EmbeddingBenchmarks()).execute(args));
  }

  @Override
  public Integer call() throws IOException, RunnerException {
    if (!prices("lox").equals(prices("js"))) {
      System.err.println("pricing.lox and pricing.js give different prices.");
      return 1;
    }
    System.out.println("| benchmark | Lox, ns | GraalJS, ns | ratio |\n|---|---|---|---|");
    for (String benchmark : benchmarks) {
      Result<?> lox = measure(benchmark, "lox");
      Result<?> js = measure(benchmark, "js");
      System.out.printf(
          Locale.ROOT,
          "| %s | %,.0f ± %,.0f | %,.0f ± %,.0f | %.2fx |%n",
          benchmark,
          lox.getScore(),
          lox.getScoreError(),
          js.getScore(),
          js.getScoreError(),
          js.getScore() / lox.getScore());
    }
    return 0;
  }

  private static List<Integer> prices(String language) throws IOException {
    // This JVM has no compiler and needs none.
    System.setProperty("polyglot.engine.WarnInterpreterOnly", "false");
    var rule = new RuleBenchmark();
    rule.language = language;
    rule.open();
    try {
      return Stream.generate(rule::callRule).limit(RuleBenchmark.ORDERS).toList();
    } finally {
      rule.close();
    }
  }

  private Result<?> measure(String benchmark, String language) throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include(Pattern.quote(RuleBenchmark.class.getName() + "." + benchmark) + "$")
                .param("language", language)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(warmupSeconds)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(10)
                .measurementTime(TimeValue.milliseconds(400))
                .jvmArgs(Jit.options().toArray(String[]::new))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle()
        .getPrimaryResult();
  }

  @Command(description = "Runs a Lox file embedded, as a command for 'benchmarks/run programs'.")
  int program(
      @Option(names = "--shared", description = "Run it twice in one engine, and show the second.")
          boolean shared,
      @Option(names = "--wait", description = "Wait for each compilation, to leave warm-up out.")
          boolean waits,
      @Parameters(paramLabel = "FILE") Path file)
      throws IOException, InterruptedException {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(Jit.options());
    if (waits) {
      command.add("-Dpolyglot.engine.AllowExperimentalOptions=true");
      command.add("-Dpolyglot.engine.BackgroundCompilation=false");
    }
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(EmbeddedProgram.class.getName(), "" + shared, file.toString()));
    return new ProcessBuilder(command).inheritIO().start().waitFor();
  }
}
