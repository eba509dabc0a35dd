package dev.trufflelox.launcher.cli;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.LoxFiles;
import dev.trufflelox.launcher.io.Shutdown;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.run.Settings;
import dev.trufflelox.launcher.run.SharedEngine;
import dev.trufflelox.launcher.suite.ConsoleReport;
import dev.trufflelox.launcher.suite.Dialect;
import dev.trufflelox.launcher.suite.Interpreter;
import dev.trufflelox.launcher.suite.JunitReport;
import dev.trufflelox.launcher.suite.OtherInterpreter;
import dev.trufflelox.launcher.suite.OwnInterpreter;
import dev.trufflelox.launcher.suite.Suite;
import dev.trufflelox.launcher.suite.TestResult;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code lox test}. */
@Command(
    description = "Run tests in the book's \"// expect:\" format, on this Lox or any other.",
    abbreviateSynopsis = true,
    usageHelpWidth = 100)
final class TestCommand implements IntSupplier {
  private final RunOptions options;
  private final Streams streams;

  @Parameters(arity = "1..*", paramLabel = "PATHS", description = "Files, or folders to search.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--with",
      paramLabel = "COMMAND",
      description = "Test another Lox: a shell command, to which each file's path is added.")
  private @Nullable String command;

  @Option(
      names = "--dialect",
      paramLabel = "java|c",
      description = "Expect the errors of jlox (the default) or of clox where they differ.")
  private Dialect dialect = Dialect.JAVA;

  @Option(
      names = "--filter",
      paramLabel = "REGEX",
      description = "Run only the files with a match in their path.")
  private @Nullable Pattern filter;

  @Option(
      names = "--exclude",
      paramLabel = "REGEX",
      description = "Leave out the files with a match in their path.")
  private @Nullable Pattern exclude;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Fail a file that runs for longer (default: 30).")
  private double timeoutSeconds = 30;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Run N files at once (default: one for each processor).")
  private int jobs = Runtime.getRuntime().availableProcessors();

  @Option(names = "--junit", paramLabel = "FILE", description = "Write a JUnit XML report.")
  private @Nullable Path junit;

  TestCommand(RunOptions options, Streams streams) {
    this.options = options;
    this.streams = streams;
  }

  @Override
  public int getAsInt() {
    Settings settings = options.settings();
    require(jobs > 0, "--jobs must be at least 1.");
    require(timeoutSeconds > 0, "--timeout must be above 0.");
    require(command == null || !command.isBlank(), "--with needs a command.");
    require(
        command == null || settings.options().isEmpty(),
        "With --with, the options for running Lox belong inside the command.");

    List<Path> files = selectFiles();
    var console = new ConsoleReport(streams, files.size());
    List<TestResult> results;
    if (command != null) {
      results = run(new OtherInterpreter(command), files, console);
    } else {
      try (var engine = new SharedEngine(settings, streams)) {
        results = run(new OwnInterpreter(engine::newContext), files, console);
      }
    }
    // Tests that a signal has stopped must not be reported as failures.
    Shutdown.blockIfUnderWay();
    console.summarize(results);
    if (junit != null) {
      JunitReport.write(results, junit);
    }
    boolean passed = !results.isEmpty() && results.stream().allMatch(TestResult::passed);
    return passed ? ExitCode.OK : ExitCode.TESTS_FAILED;
  }

  private List<Path> selectFiles() {
    return paths.stream()
        .flatMap(path -> LoxFiles.programsUnder(path).stream())
        .distinct()
        .filter(file -> filter == null || filter.matcher(file.toString()).find())
        .filter(file -> exclude == null || !exclude.matcher(file.toString()).find())
        .filter(Suite::isTest)
        .toList();
  }

  private List<TestResult> run(Interpreter lox, List<Path> files, ConsoleReport console) {
    Duration timeout = Duration.ofNanos((long) (timeoutSeconds * 1e9));
    List<TestResult> results = new Suite(lox, dialect, timeout).run(files, jobs, console::add);
    console.endProgress();
    return results;
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new CommandException(ExitCode.USAGE, message);
    }
  }
}
