package dev.trufflelox.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** One successful run of a process, timed from outside. */
record Execution(double seconds, long peakKilobytes, String stdout) {
  /** The process gave an error or ran out of time. */
  static final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    Failure(String message) {
      super(message);
    }
  }

  static Execution of(
      Runner runner,
      Path source,
      List<String> arguments,
      File input,
      int timeoutSeconds,
      Path scratch)
      throws Failure, IOException, InterruptedException {
    // Files rather than pipes, so that this JVM sleeps while the process runs.
    Path stdout = scratch.resolve("stdout");
    Path stderr = scratch.resolve("stderr");
    Path memory = scratch.resolve("memory");

    // Java has no way to ask for a child's peak memory, and GNU time has.
    var builder = new ProcessBuilder("time", "--format=%M", "--output=" + memory);
    builder.command().addAll(List.of("sh", "-c", runner.command() + " \"$@\"", "sh"));
    builder.command().add(source.toString());
    builder.command().addAll(arguments);
    builder.redirectInput(input).redirectOutput(stdout.toFile()).redirectError(stderr.toFile());

    long start = System.nanoTime();
    Process process = builder.start();
    boolean finished = process.waitFor(timeoutSeconds, TimeUnit.SECONDS);
    double seconds = (System.nanoTime() - start) / 1e9;

    if (!finished) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
      throw new Failure("did not finish in " + timeoutSeconds + " s");
    }
    if (process.exitValue() != 0) {
      String cause = read(stderr).lines().findFirst().orElse("no message");
      throw new Failure("exited with " + process.exitValue() + ": " + cause);
    }
    return new Execution(seconds, Long.parseLong(read(memory).strip()), read(stdout));
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
