package dev.trufflelox.benchmarks.embedding;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The JVM options that docs/embedding.md gives for compiling guest code on JDK 25. */
final class Jit {
  private static final Pattern COMPILER_JAR =
      Pattern.compile("org.graalvm.(compiler|truffle.truffle-compiler|sdk.collections|sdk.word)");

  private Jit() {}

  static List<String> options() {
    String compiler =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(COMPILER_JAR.asPredicate())
            .collect(Collectors.joining(File.pathSeparator));
    return List.of(
        "-XX:+UnlockExperimentalVMOptions",
        "-XX:+EnableJVMCI",
        "--upgrade-module-path=" + compiler,
        "--enable-native-access=ALL-UNNAMED",
        "--sun-misc-unsafe-memory-access=allow");
  }
}
