package dev.trufflelox.launcher.report;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.io.Style;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.jspecify.annotations.Nullable;

/** The one place that tells apart the ways in which a program can end early. */
public record ErrorReporter(Streams streams, DiagnosticStyle diagnostics) {

  /**
   * Prints what ended a program, and returns the exit code for it. The book's layout names every
   * file but {@code main}.
   */
  public int report(PolyglotException error, @Nullable Source main) {
    if (error.isExit()) {
      return error.getExitStatus();
    }
    if (error.isCancelled() || error.isInterrupted()) {
      streams.err().println("Interrupted.");
    } else if (error.isInternalError() || error.getGuestObject() == null) {
      FatalErrors.report(error, streams.err());
    } else if (error.isSyntaxError() && isBinary(error.getSourceLocation().getSource())) {
      CommandException.notUtf8(BookLayout.nameOf(error.getSourceLocation().getSource()))
          .reportTo(streams);
    } else if (isRich()) {
      streams
          .err()
          .print(new RichLayout(Style.isColorEnabled(streams.errIsTerminal())).of(error, main));
    } else {
      streams.err().print(BookLayout.of(error, main));
    }
    return error.isSyntaxError() ? ExitCode.COMPILE_ERROR : ExitCode.RUNTIME_ERROR;
  }

  /** NUL bytes decode as UTF-8, but a file that has them and does not compile is not text. */
  private static boolean isBinary(Source source) {
    return source.getCharacters().toString().indexOf('\0') >= 0;
  }

  private boolean isRich() {
    return diagnostics == DiagnosticStyle.RICH
        || (diagnostics == DiagnosticStyle.AUTO && streams.errIsTerminal());
  }
}
