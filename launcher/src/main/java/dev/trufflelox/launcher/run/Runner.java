package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.report.ErrorReporter;
import java.util.List;
import java.util.function.ToIntFunction;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;

/** Runs a program or the REPL in one context, with the tools that the settings ask for. */
public record Runner(Settings settings, Streams streams) {

  /** Runs a program and returns the exit code. */
  public int run(SourceLoader program, List<String> arguments) {
    HeadStart.begin();
    // Read first: a debugger should not wait for a client on behalf of a missing file.
    Source source = program.load();
    return inContext(arguments, context -> evaluate(context, () -> source, errors()));
  }

  public int inContext(List<String> arguments, ToIntFunction<Context> job) {
    if (!settings.isDebugging() && !settings.reportsCoverage()) {
      return inContext(Contexts.withOwnEngine(settings.options()), streams, arguments, job);
    }
    try (var engine = new SharedEngine(settings, streams)) {
      Streams programStreams = settings.isDebugging() ? streams.unbuffered() : streams;
      return inContext(engine.newContext(), programStreams, arguments, job);
    }
  }

  private int inContext(
      Context.Builder builder,
      Streams programStreams,
      List<String> arguments,
      ToIntFunction<Context> job) {
    builder.arguments(Contexts.LANGUAGE, arguments.toArray(new String[0]));
    if (settings.logsToStandardError()) {
      builder.logHandler(streams.log());
    }
    Context context = Contexts.open(builder, programStreams);
    try {
      return job.applyAsInt(context);
    } finally {
      // Closing takes time. Only tools need it, since that is when they print their reports.
      if (!settings.options().isEmpty()) {
        Contexts.close(context);
      }
    }
  }

  public ErrorReporter errors() {
    return new ErrorReporter(streams, settings.diagnostics());
  }

  /** Runs a program, reports how it went wrong if it did, and returns the exit code. */
  public static int evaluate(Context context, SourceLoader program, ErrorReporter errors) {
    Source source;
    try {
      source = program.load();
    } catch (CommandException failure) {
      return failure.reportTo(errors.streams());
    }
    try {
      context.eval(source);
      return ExitCode.OK;
    } catch (PolyglotException e) {
      return errors.report(e, source);
    }
  }
}
