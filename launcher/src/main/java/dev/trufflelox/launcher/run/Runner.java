package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Refusal;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.report.Diagnostics;
import dev.trufflelox.launcher.report.ErrorReporter;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;

/** Runs a program, reports how it went wrong if it did, and gives the exit code. */
public record Runner(Map<String, String> options, Streams streams, Diagnostics diagnostics) {

  /** Runs the one program of this process. */
  public int run(Program program, List<String> arguments) {
    Context context;
    try {
      context = open(arguments);
    } catch (Refusal refusal) {
      return refusal.reportTo(streams);
    }
    int exitCode = evaluate(context, program, new ErrorReporter(streams, diagnostics));
    // Closing takes time, and only tools, which report then, have a use for it.
    if (!options.isEmpty()) {
      close(context);
    }
    return exitCode;
  }

  public Context open(List<String> arguments) {
    return Contexts.open(
        Contexts.alone(options).arguments(Contexts.LANGUAGE, arguments.toArray(new String[0])),
        streams);
  }

  /** Runs a program in the given context. */
  public static int evaluate(Context context, Program program, ErrorReporter errors) {
    Source source;
    try {
      source = program.load();
    } catch (Refusal refusal) {
      return errors.report(refusal);
    }
    try {
      context.eval(source);
      return ExitCode.OK;
    } catch (PolyglotException e) {
      return errors.report(e, source);
    }
  }

  /** Closes a context. One that has exited or was cancelled says so again, which is no news. */
  public static void close(Context context) {
    try {
      context.close();
    } catch (PolyglotException e) {
      if (!e.isExit() && !e.isCancelled()) {
        throw e;
      }
    }
  }
}
