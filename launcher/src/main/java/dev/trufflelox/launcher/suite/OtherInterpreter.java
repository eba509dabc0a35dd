package dev.trufflelox.launcher.suite;

import static java.util.stream.Collectors.joining;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Any Lox that a shell command starts, given the path of a file as its last argument. */
public record OtherInterpreter(String command) implements Interpreter {
  private static final Set<Integer> BOOK_EXIT_CODES =
      Set.of(ExitCode.OK, ExitCode.COMPILE_ERROR, ExitCode.RUNTIME_ERROR);

  /**
   * Ends the whole suite with one error if the command starts no Lox at all, as a mistyped one
   * does.
   */
  @Override
  public Outcome run(Path file, Duration timeout)
      throws IOException, InterruptedException, TimeoutException {
    Outcome outcome = execute(file, timeout);
    boolean failedUnlikeLox =
        !BOOK_EXIT_CODES.contains(outcome.exitCode()) && !outcome.err().isBlank();
    // The same failure for a file that does not exist shows that the command never read this one.
    if (failedUnlikeLox && outcome.equals(execute(Path.of(file + ".missing"), timeout))) {
      String reason = outcome.err().strip().lines().map(Text::printable).collect(joining("\n"));
      throw new CommandException(ExitCode.USAGE, "Could not run \"" + command + "\": " + reason);
    }
    return outcome;
  }

  private Outcome execute(Path file, Duration timeout)
      throws IOException, InterruptedException, TimeoutException {
    long deadline = System.nanoTime() + timeout.toNanos();
    Process process = start(file);
    try {
      process.getOutputStream().close();
      FutureTask<String> out = collect(process.getInputStream());
      FutureTask<String> err = collect(process.getErrorStream());
      if (!process.waitFor(timeout.toNanos(), TimeUnit.NANOSECONDS)) {
        throw new TimeoutException();
      }
      return new Outcome(
          out.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS),
          err.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS),
          process.exitValue());
    } catch (ExecutionException e) {
      throw new IOException(e);
    } finally {
      if (process.isAlive()) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
      }
    }
  }

  /** The path goes in as an argument, so the shell never reads it as code. */
  private Process start(Path file) throws IOException {
    String path = file.toString().startsWith("-") ? "./" + file : file.toString();
    var builder = new ProcessBuilder("sh", "-c", command.strip() + " \"$1\"", "sh", path);
    // bin/lox overrode LC_ALL for this JVM. The other Lox gets the user's value.
    String locale = System.getProperty("lox.userLocale");
    if (locale != null) {
      builder.environment().compute("LC_ALL", (name, ours) -> locale.isEmpty() ? null : locale);
    }
    return builder.start();
  }

  private static FutureTask<String> collect(InputStream stream) {
    var task =
        new FutureTask<>(
            () -> {
              try (stream) {
                var capture = new Capture();
                stream.transferTo(capture);
                return capture.text();
              }
            });
    var reader = new Thread(task);
    reader.setDaemon(true);
    reader.start();
    return task;
  }
}
