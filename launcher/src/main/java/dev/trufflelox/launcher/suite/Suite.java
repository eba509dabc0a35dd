package dev.trufflelox.launcher.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/** Runs test files in parallel on one interpreter. */
public record Suite(Interpreter lox, Dialect dialect, Duration timeout) {

  /** Hands each result to {@code listener} as it comes, but always in the order of the files. */
  public List<TestResult> run(List<Path> files, int jobs, Consumer<TestResult> listener) {
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    try {
      List<CompletableFuture<TestResult>> pending =
          files.stream().map(file -> CompletableFuture.supplyAsync(() -> run(file), pool)).toList();
      List<TestResult> results = new ArrayList<>();
      for (CompletableFuture<TestResult> next : pending) {
        TestResult result = next.join();
        listener.accept(result);
        results.add(result);
      }
      return results;
    } catch (CompletionException e) {
      throw e.getCause() instanceof CommandException failure ? failure : e;
    } finally {
      pool.shutdownNow();
    }
  }

  /** Whether a file is a test at all. The book marks the others with a comment. */
  public static boolean isTest(Path file) {
    return !read(file).contains("// nontest");
  }

  private TestResult run(Path file) {
    long start = System.nanoTime();
    List<String> report;
    try {
      report = new Expectations(read(file), dialect).check(lox.run(file, timeout));
    } catch (TimeoutException e) {
      String seconds =
          BigDecimal.valueOf(timeout.toMillis(), 3).stripTrailingZeros().toPlainString();
      report = List.of("Timed out after " + seconds + " s.");
    } catch (IOException | InterruptedException e) {
      report = List.of("Could not be run: " + Text.printable(String.valueOf(e.getMessage())));
    }
    return new TestResult(file, report, Duration.ofNanos(System.nanoTime() - start));
  }

  /** Accepts malformed UTF-8: a test may be checking how the interpreter reports it. */
  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw CommandException.couldNot("read", file, e);
    }
  }
}
