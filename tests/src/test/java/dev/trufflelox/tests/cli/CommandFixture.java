package dev.trufflelox.tests.cli;

import static dev.trufflelox.tests.support.Project.ROOT;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.launcher.suite.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;

/** Runs shell commands in a scratch folder, with the built {@code lox} first on the PATH. */
abstract class CommandFixture {
  static final Path DISTRIBUTION = ROOT.resolve("launcher/target/lox");

  @TempDir Path folder;

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  Outcome sh(String command) throws IOException, InterruptedException {
    try (RunningCommand running = start(command)) {
      running.endInput();
      return running.finish();
    }
  }

  /** The command goes through a file, which keeps its text whole whatever this JVM's locale. */
  RunningCommand start(String command) throws IOException {
    Path script = Files.writeString(Files.createTempFile(folder, ".command", ".sh"), command);
    var builder = new ProcessBuilder("bash", script.toString()).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeAll(Set.of("NO_COLOR", "XDG_CACHE_HOME", "XDG_STATE_HOME", "LOX_JAVA_OPTS"));
    environment.put("PATH", DISTRIBUTION.resolve("bin") + ":" + environment.get("PATH"));
    environment.put("HOME", folder.resolve("home").toString());
    environment.put("TERM", "xterm");
    return new RunningCommand(builder);
  }

  /** On a real pseudo-terminal, which util-linux's {@code script} provides. */
  RunningCommand startOnTerminal(String command) throws IOException {
    write(".terminal.sh", "stty cols 100 rows 40\nexec env " + command);
    return start("SHELL=/bin/sh exec script -qec 'exec bash .terminal.sh' /dev/null");
  }

  static Outcome printed(String out) {
    return new Outcome(out, "", 0);
  }

  static Outcome failed(int exitCode, String err) {
    return new Outcome("", err, exitCode);
  }

  static void assertContains(String part, String text) {
    assertTrue(text.contains(part), () -> "No \"" + part + "\" in:\n" + text);
  }
}
