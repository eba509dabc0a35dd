package dev.trufflelox.launcher.suite;

import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.report.DiagnosticStyle;
import dev.trufflelox.launcher.report.ErrorReporter;
import dev.trufflelox.launcher.report.FatalErrors;
import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.launcher.run.LoxThread;
import dev.trufflelox.launcher.run.Runner;
import dev.trufflelox.launcher.run.SourceLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;

/** Truffle Lox in this process, with a fresh context for each program. */
public record OwnInterpreter(Supplier<Context.Builder> contexts) implements Interpreter {

  @Override
  public Outcome run(Path file, Duration timeout) throws InterruptedException, TimeoutException {
    return run(SourceLoader.inFile(file.toString()), timeout);
  }

  public Outcome run(SourceLoader program, Duration timeout)
      throws InterruptedException, TimeoutException {
    var out = new Capture();
    var err = new Capture();
    Streams streams = Streams.into(out, err);
    Context context = Contexts.open(contexts.get(), streams);
    var errors = new ErrorReporter(streams, DiagnosticStyle.BOOK);
    var run = new FutureTask<>(() -> Runner.evaluate(context, program, errors));
    new LoxThread(run).start();
    int exitCode;
    try {
      exitCode = run.get(timeout.toNanos(), TimeUnit.NANOSECONDS);
    } catch (ExecutionException e) {
      FatalErrors.report(e.getCause() == null ? e : e.getCause(), streams.err());
      exitCode = ExitCode.RUNTIME_ERROR;
    } finally {
      if (run.isDone()) {
        Contexts.close(context);
      } else {
        context.close(/* cancelIfExecuting= */ true);
      }
    }
    return new Outcome(out.text(), err.text(), exitCode);
  }
}
