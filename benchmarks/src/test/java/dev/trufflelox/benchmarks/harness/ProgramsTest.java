package dev.trufflelox.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs benchmark programs at a small size, so that a change to Lox can't break them unnoticed. */
class ProgramsTest {
  private static final Path PROGRAMS = Path.of("programs");

  /** A power of two, so that the counts that the programs derive from it stay whole. */
  private static final List<String> SMALL_SIZE = List.of("0.03125");

  static List<Program> programs() throws IOException {
    var folders = Stream.of("everyday-held-out", "searches", "cliffs", "cliffs-extended");
    return Program.find(folders.map(PROGRAMS::resolve).toList(), SMALL_SIZE);
  }

  @ParameterizedTest
  @MethodSource("programs")
  void runsInRounds(Program program) throws IOException {
    assertFalse(run(program).roundSeconds().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cliffs/late_branches%s.gen.lox",
        "cliffs/odd_operands%s.gen.lox",
        "cliffs-extended/odd_instance%s.lox",
        "cliffs-extended/odd_list%s.lox"
      })
  void aTwinHasTheSameResults(String pattern) throws IOException {
    assertEquals(sortedResults(pattern.formatted("")), sortedResults(pattern.formatted("_twin")));
  }

  private static List<String> sortedResults(String file) throws IOException {
    return run(new Program(PROGRAMS.resolve(file), SMALL_SIZE)).results().stream()
        .sorted()
        .toList();
  }

  /** What a generator prints must be the book's Lox, since clox is its peer. */
  private static Output run(Program program) throws IOException {
    Source file = Source.newBuilder("lox", program.file().toFile()).build();
    String printed = evaluate(file, program.arguments(), /* strict= */ false);
    if (program.isGenerated()) {
      printed = evaluate(Source.create("lox", printed), List.of(), /* strict= */ true);
    }
    return Output.parse(printed, line -> false);
  }

  private static String evaluate(Source source, List<String> arguments, boolean strict) {
    var out = new ByteArrayOutputStream();
    try (Context context =
        Context.newBuilder("lox")
            .option("engine.WarnInterpreterOnly", "false")
            .option("lox.Strict", Boolean.toString(strict))
            .arguments("lox", arguments.toArray(String[]::new))
            .allowIO(IOAccess.ALL)
            .out(out)
            .build()) {
      context.eval(source);
    }
    return out.toString(UTF_8);
  }
}
