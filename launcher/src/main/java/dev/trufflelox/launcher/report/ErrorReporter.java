package dev.trufflelox.launcher.report;

import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Refusal;
import dev.trufflelox.launcher.io.Streams;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;

/** The one place that tells apart the ways in which a program can end early. */
public record ErrorReporter(Streams streams, Diagnostics diagnostics) {

  /** Prints what ended the program in {@code main}, and returns the exit code for it. */
  public int report(PolyglotException error, Source main) {
    if (error.isExit()) {
      return error.getExitStatus();
    }
    if (error.isCancelled() || error.isInterrupted()) {
      streams.err().println("Interrupted.");
    } else if (error.isInternalError() || error.getGuestObject() == null) {
      Faults.report(error, streams.err());
    } else {
      streams.err().print(bookText(error, main));
    }
    return error.isSyntaxError() ? ExitCode.COMPILE_ERROR : ExitCode.RUNTIME_ERROR;
  }

  public int report(Refusal refusal) {
    return refusal.reportTo(streams);
  }

  private static String bookText(PolyglotException error, Source main) {
    var text = new StringBuilder().append(error.getMessage()).append('\n');
    if (!error.isSyntaxError()) {
      for (String line : StackTrace.of(error, main)) {
        text.append(line).append('\n');
      }
    }
    return text.toString();
  }
}
