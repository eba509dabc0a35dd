package dev.trufflelox.tests.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A generated program must print the same whether it is interpreted or compiled, on any table, and
 * with an engine of its own or a shared one. Each is left in {@code tests/target/generated}. For a
 * long run:
 *
 * <pre>
 * mvn test -pl tests -am -Dtest=GeneratedProgramTest -Dsurefire.failIfNoSpecifiedTests=false \
 *   -Dlox.generator.from=1000 -Dlox.generator.count=300 -Dlox.generator.reference=/path/to/jlox
 * </pre>
 *
 * The reference is optional. It is a command that takes a file, and it gets the book programs.
 */
class GeneratedProgramTest {
  static final int FROM = Integer.getInteger("lox.generator.from", 0);
  static final int COUNT = Integer.getInteger("lox.generator.count", 12);
  private static final String REFERENCE = System.getProperty("lox.generator.reference", "");
  private static final List<String> TABLES = List.of("linear", "robin-hood", "swiss");

  /** Compiling is what takes the time, so each compiled program comes with this many others. */
  private static final int INTERPRETED_PER_COMPILED = 5;

  private static final Map<String, String> INTERPRETED = Map.of("engine.Compilation", "false");

  static IntStream compiledSeeds() {
    return IntStream.range(FROM, FROM + COUNT);
  }

  static IntStream interpretedSeeds() {
    return IntStream.range(
        FROM * INTERPRETED_PER_COMPILED, (FROM + COUNT) * INTERPRETED_PER_COMPILED);
  }

  @ParameterizedTest
  @MethodSource("interpretedSeeds")
  void tablesAndSharingChangeNothing(int seed) throws Exception {
    Path file = generate(seed);
    List<String> expected = interpret(file);
    for (String table : TABLES) {
      checkAlone(file, expected, table, INTERPRETED, OutputStream.nullOutputStream());
      checkShared(file, expected, table, INTERPRETED, OutputStream.nullOutputStream());
    }
    if (!REFERENCE.isEmpty() && !usesAdditions(seed)) {
      assertIterableEquals(
          withNumbersParsed(runReference(file)), withNumbersParsed(expected), file.toString());
    }
  }

  /** Twelve seeds in a row cover every mix of table, sharing and what gets compiled first. */
  @ParameterizedTest
  @MethodSource("compiledSeeds")
  void compilingChangesNothing(int seed) throws Exception {
    Path file = generate(seed);
    boolean loopsFirst = seed / 6 % 2 == 0;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    // Thresholds this low, yet not zero, compile code with a profile that the last rounds break.
    Map<String, String> options =
        Map.of(
            "engine.BackgroundCompilation", "false",
            "engine.MultiTier", "false",
            "engine.SingleTierCompilationThreshold", loopsFirst ? "40" : "6",
            "engine.OSRCompilationThreshold", loopsFirst ? "5" : "1000",
            "engine.CompilationFailureAction", "Throw",
            "engine.TraceCompilation", "true");
    if (seed % 2 == 0) {
      checkAlone(file, interpret(file), TABLES.get(seed % 3), options, log);
    } else {
      checkShared(file, interpret(file), TABLES.get(seed % 3), options, log);
    }
    assertTrue(log.toString(UTF_8).contains("opt done"), "Nothing was compiled.");
  }

  private static void checkAlone(
      Path file, List<String> expected, String table, Map<String, String> options, OutputStream log)
      throws IOException {
    Context.Builder context =
        context().options(options).option("lox.Tables", table).logHandler(log);
    assertIterableEquals(
        expected, CapturedContext.linesOf(read(file), context), file + " on " + table);
  }

  /** The second context runs the code, and meets the caches, that the first has left. */
  private static void checkShared(
      Path file, List<String> expected, String table, Map<String, String> options, OutputStream log)
      throws IOException {
    Source source = read(file);
    try (Engine engine =
        Engine.newBuilder("lox")
            .allowExperimentalOptions(true)
            .options(options)
            .logHandler(log)
            .build()) {
      for (String turn : List.of("first", "second")) {
        Context.Builder context = context().engine(engine).option("lox.Tables", table);
        assertIterableEquals(
            expected,
            CapturedContext.linesOf(source, context),
            file + " on " + table + ", " + turn + " context");
      }
    }
  }

  private static Context.Builder context() {
    return Context.newBuilder("lox").allowExperimentalOptions(true);
  }

  private static boolean usesAdditions(int seed) {
    return seed % 5 >= 2;
  }

  private static Path generate(int seed) throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "generated"));
    return Files.writeString(
        folder.resolve(seed + ".lox"), ProgramGenerator.generate(seed, usesAdditions(seed)));
  }

  private static Source read(Path file) throws IOException {
    return Source.newBuilder("lox", file.toFile()).build();
  }

  private static List<String> interpret(Path file) throws IOException {
    List<String> lines = CapturedContext.linesOf(read(file), context().options(INTERPRETED));
    assertEquals("done", lines.get(lines.size() - 1), file.toString());
    return lines;
  }

  private static List<String> runReference(Path file) throws IOException {
    Process process =
        new ProcessBuilder(REFERENCE, file.toString()).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
  }

  /** jlox lays numbers out as Java does. */
  private static List<Object> withNumbersParsed(List<String> lines) {
    List<Object> values = new ArrayList<>();
    for (String line : lines) {
      values.add(line.matches("-?[\\d.]+([eE][-+]?\\d+)?") ? Double.valueOf(line) : line);
    }
    return values;
  }
}
