package dev.trufflelox.launcher.cli;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.LoxFiles;
import dev.trufflelox.launcher.io.SourceFile;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.io.Text;
import dev.trufflelox.launcher.report.ErrorReporter;
import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.launcher.run.Settings;
import dev.trufflelox.resolve.Resolver;
import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reports the compile errors of files. It needs only the front end, and starts no engine. */
public record Checker(Settings settings, Streams streams) {

  /** Takes files, folders and {@code -}, and returns the exit code. */
  public int check(List<Path> paths) {
    List<Path> files = paths.stream().flatMap(path -> LoxFiles.under(path).stream()).toList();
    if (files.isEmpty()) {
      throw new CommandException(ExitCode.IO_ERROR, "Found no .lox file to check.");
    }
    boolean nameFiles = files.size() > 1 || !files.equals(paths);
    validateLanguageOptions();
    int exitCode = ExitCode.OK;
    for (Path file : files) {
      try {
        exitCode = Math.max(exitCode, checkFile(file.toString(), nameFiles));
      } catch (CommandException failure) {
        exitCode = Math.max(exitCode, failure.reportTo(streams));
      }
    }
    return exitCode;
  }

  /** A mistyped {@code --lox.Strict} must not pass in silence, and only an engine can tell. */
  private void validateLanguageOptions() {
    for (Map.Entry<String, String> option : settings.options().entrySet()) {
      if (option.getKey().startsWith("lox.")
          && !option.equals(Map.entry(Settings.STRICT, "true"))) {
        Contexts.open(Contexts.withOwnEngine(Map.ofEntries(option)), streams).close();
      }
    }
  }

  private int checkFile(String path, boolean nameFile) {
    SourceFile file =
        path.equals(SourceFile.STANDARD_INPUT)
            ? SourceFile.readStandardInput(streams.in())
            : SourceFile.read(path);
    var grammar = new ParseOptions(settings.isStrict(), /* interactive= */ false);
    List<CompileError> errors = Resolver.resolve(Parser.parse(file.text(), grammar)).errors();
    if (errors.isEmpty()) {
      return ExitCode.OK;
    }
    var shown = new SourceFile(Text.printable(realName(file.name())), file.text());
    return new ErrorReporter(streams, settings.diagnostics()).report(errors, shown, nameFile);
  }

  /** Follows links, as Truffle does when it names a file that is run. */
  private static String realName(String name) {
    Path path = Path.of(name);
    try {
      return Files.isRegularFile(path) ? Text.shortPath(path.toRealPath().toString()) : name;
    } catch (IOException e) {
      throw CommandException.couldNot("read", name, e);
    }
  }
}
