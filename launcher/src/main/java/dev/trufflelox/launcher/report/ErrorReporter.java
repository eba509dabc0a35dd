package dev.trufflelox.launcher.report;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Shutdown;
import dev.trufflelox.launcher.io.SourceFile;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.io.Style;
import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Prints why a program failed, in the chosen layout, and picks the exit code. */
public record ErrorReporter(Streams streams, DiagnosticStyle diagnostics) {

  /**
   * Prints what ended a program, and returns the exit code for it. The book's layout names every
   * file but {@code main}.
   */
  public int report(PolyglotException error, @Nullable Source main) {
    Shutdown.blockIfUnderWay();
    if (error.isExit()) {
      return error.getExitStatus();
    }
    if (error.isCancelled() || error.isInterrupted()) {
      streams.err().println("Interrupted.");
    } else if (error.isInternalError() || error.getGuestObject() == null) {
      FatalErrors.report(error, streams.err());
    } else if (error.isSyntaxError()) {
      Source source = error.getSourceLocation().getSource();
      return report(
          compileErrorsIn(error), BookLayout.fileOf(source), BookLayout.isNamed(source, main));
    } else {
      streams.err().print(isRich() ? richLayout().of(error, main) : BookLayout.of(error, main));
    }
    return ExitCode.RUNTIME_ERROR;
  }

  /** Prints one file's compile errors, and returns the exit code for them. */
  public int report(List<CompileError> errors, SourceFile file, boolean nameFile) {
    // Zero bytes are valid UTF-8, but a file that has them and does not compile is not text.
    if (file.text().indexOf('\0') >= 0) {
      return CommandException.notUtf8(file.name()).reportTo(streams);
    }
    streams
        .err()
        .print(isRich() ? richLayout().of(errors, file) : BookLayout.of(errors, file, nameFile));
    return ExitCode.COMPILE_ERROR;
  }

  /** The errors cross the polyglot API as the members of the exception's guest object. */
  private static List<CompileError> compileErrorsIn(PolyglotException exception) {
    Value diagnostics = exception.getGuestObject().getMember("diagnostics");
    List<CompileError> errors = new ArrayList<>();
    for (long i = 0; i < diagnostics.getArraySize(); i++) {
      Value error = diagnostics.getArrayElement(i);
      int start = error.getMember("start").asInt();
      errors.add(
          new CompileError(
              new Span(start, start + error.getMember("length").asInt()),
              error.getMember("line").asInt(),
              error.getMember("where").asString(),
              error.getMember("message").asString(),
              error.getMember("hint").asString(),
              exception.isIncompleteSource()));
    }
    return errors;
  }

  private RichLayout richLayout() {
    return new RichLayout(Style.isColorEnabled(streams.errIsTerminal()));
  }

  private boolean isRich() {
    return diagnostics == DiagnosticStyle.RICH
        || (diagnostics == DiagnosticStyle.AUTO && streams.errIsTerminal());
  }
}
