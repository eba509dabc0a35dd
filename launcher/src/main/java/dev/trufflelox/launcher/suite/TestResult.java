package dev.trufflelox.launcher.suite;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The result of one test file. {@code report} has the lines that explain a failure. */
public record TestResult(Path file, List<String> report, Duration time) {
  public boolean passed() {
    return report.isEmpty();
  }
}
