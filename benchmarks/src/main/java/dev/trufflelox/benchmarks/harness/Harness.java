package dev.trufflelox.benchmarks.harness;

import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line behind {@code benchmarks/run programs} and {@code benchmarks/run report}. */
@Command(
    name = "benchmarks/run",
    subcommands = {ProgramsCommand.class, ReportCommand.class},
    scope = ScopeType.INHERIT,
    sortOptions = false)
public final class Harness {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Harness() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Harness())
        .registerConverter(Runner.class, Runner::parse)
        .setExecutionExceptionHandler(Harness::explain);
  }

  private static int explain(Exception error, CommandLine command, ParseResult unused) {
    String prefix = error instanceof NoSuchFileException ? "No such file: " : "";
    command.getErr().println(prefix + error.getMessage());
    return 1;
  }
}
