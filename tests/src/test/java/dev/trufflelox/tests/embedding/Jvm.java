package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs commands in processes of their own, for what depends on a JVM's flags or fresh state. */
final class Jvm {
  static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  private Jvm() {}

  /** Runs a main class of these tests on the interpreter, and returns what it printed. */
  static String run(Class<?> main, String... flags) throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of(flags));
    arguments.addAll(
        List.of(
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow",
            "-Dpolyglot.engine.WarnInterpreterOnly=false",
            "-cp",
            System.getProperty("java.class.path"),
            main.getName()));
    return java(THIS_JDK, arguments);
  }

  static String java(Path jdk, List<String> arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
    command.addAll(arguments);
    return output(new ProcessBuilder(command));
  }

  /** Both streams of a command that must succeed. */
  static String output(ProcessBuilder command) throws IOException, InterruptedException {
    Path log = Files.createTempFile("lox-embedding", ".log");
    Process process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(5, TimeUnit.MINUTES);
      String output = Files.readString(log);
      assertTrue(ended && process.exitValue() == 0, () -> command.command() + "\n" + output);
      return output;
    } finally {
      process.destroyForcibly();
      Files.delete(log);
    }
  }
}
