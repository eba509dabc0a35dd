package dev.trufflelox.launcher.cli;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.LoxFiles;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.report.ErrorReporter;
import dev.trufflelox.launcher.run.Runner;
import dev.trufflelox.launcher.run.SourceLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code lox check}. */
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
    List<Path> files = paths.stream().flatMap(path -> LoxFiles.under(path).stream()).toList();
    if (files.isEmpty()) {
      throw new CommandException(ExitCode.IO_ERROR, "Found no .lox file to check.");
    }
    boolean nameFiles = files.size() > 1 || !files.equals(paths);
    var runner = new Runner(options.settings(), streams);
    return runner.inContext(
        List.of(),
        context ->
            files.stream()
                .mapToInt(file -> check(context, file, nameFiles, runner.errors()))
                .reduce(ExitCode.OK, Math::max));
  }

  private int check(Context context, Path file, boolean nameFile, ErrorReporter errors) {
    Source source = null;
    try {
      source = SourceLoader.named(file.toString(), streams.in()).load();
      context.parse(source);
      return ExitCode.OK;
    } catch (CommandException failure) {
      return failure.reportTo(streams);
    } catch (PolyglotException e) {
      return errors.report(e, nameFile ? null : source);
    }
  }
}
