package dev.trufflelox.launcher.cli;

import dev.trufflelox.launcher.io.Streams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The command line of {@code lox check}. */
@Command(
    description = "Report all compile errors, and run nothing.",
    abbreviateSynopsis = true,
    usageHelpWidth = 100)
final class CheckCommand implements IntSupplier {
  private final RunOptions options;
  private final Streams streams;

  @Parameters(
      arity = "1..*",
      paramLabel = "PATHS",
      description = "Files, folders of .lox files, or - for standard input.")
  private List<Path> paths = new ArrayList<>();

  CheckCommand(RunOptions options, Streams streams) {
    this.options = options;
    this.streams = streams;
  }

  @Override
  public int getAsInt() {
    return new Checker(options.settings(), streams).check(paths);
  }
}
