package dev.trufflelox.launcher.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeoutException;

/** A Lox that tests can be run on. */
public interface Interpreter {
  /** Runs a file with no input, and stops it if it outlasts the time-out. */
  Outcome run(Path file, Duration timeout)
      throws IOException, InterruptedException, TimeoutException;
}
