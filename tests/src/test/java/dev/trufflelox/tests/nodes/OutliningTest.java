package dev.trufflelox.tests.nodes;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Large functions and late branches, whose pieces are compiled apart. */
class OutliningTest {
  private final ByteArrayOutputStream trace = new ByteArrayOutputStream();
  private final CapturedContext interpreted = new CapturedContext();
  private final CapturedContext compiled =
      new CapturedContext(
          Context.newBuilder("lox")
              .allowExperimentalOptions(true)
              .logHandler(trace)
              .option("engine.TraceCompilation", "true")
              .option("engine.BackgroundCompilation", "false")
              .option("engine.CompilationFailureAction", "Throw")
              .option("engine.MultiTier", "false")
              .option("lox.Debuggable", "false"));

  @AfterEach
  void close() {
    compiled.close();
    interpreted.close();
  }

  @Test
  void aLargeFunctionIsCompiledInPiecesThatShareItsVariables() {
    String filler = lines(200, i -> "sum = sum + n * " + i + ";");
    assertSameOutput(
        "fun large(n) { var sum = 0;\n"
            + filler
            + "var early = n; fun peek() { return early; } if (n % 7 == 0) return -sum;\n"
            + filler
            + "early = 'text ${n}'; if (n == 2999) sum = sum + nil;\n"
            + "return sum + peek().length; }\n"
            + "var total = 0; for (var n = 0; n < 2500; n += 1) total += large(n); print total;");

    assertTrue(compilationsOf("large:\\d+<OSR>") >= 4, this::trace);
    assertEquals(List.of("large:403", "script:1"), traceOf("large(2999);"));
  }

  @Test
  void jumpsLeaveAPieceOfALargeLoopBody() {
    String filler = lines(200, i -> "sum = sum + n * " + i + ";");
    assertSameOutput(
        "{ var sum = 0; for (var n = 0; ; n += 1) {\n"
            + filler
            + "if (n % 3 == 0) continue; if (n > 2500) break;\n"
            + filler
            + "} print sum; }");

    assertTrue(compilationsOf("script:\\d+<OSR>") >= 4, this::trace);
  }

  @Test
  void aFunctionStopsSpeculatingOnBranchesThatComeLate() {
    assertSameOutput(
        "fun step(op, x) { for (var i = 0; i < 3; i += 1) {\n"
            + "if (op == -1) return x + nil;\n"
            + lines(
                20,
                op ->
                    "else if (op == %d) { x = (x + %<d * i) %% 1000; if (x > 500) %s }"
                        .formatted(op, List.of("break;", "continue;", "return x;").get(op % 3)))
            + "x += 1; } return x; }\n"
            + "fun run(op) { var x = 1; var n = 0; "
            + "while ((n += 1) < 1500) x = step(op, x); print x; }\n"
            + lines(20, op -> "run(" + op + ");"));

    assertTrue(compilationsOf("step ") <= 5, this::trace);
    assertTrue(compilationsOf("step:\\d+<OSR>") >= 10, this::trace);
    assertEquals(List.of("step:2", "script:1"), traceOf("step(-1, 0);"));
  }

  @Test
  void aDeepNestOfLoopsIsCutIntoLayers() {
    String loops = lines(40, i -> "for (var i%d = 0; i%<d < 1; i%<d += 1)".formatted(i));
    assertSameOutput(
        "fun nest(n) {\n"
            + loops
            + "n += 1; return n; }\n"
            + "var n = 0; while (n < 2500) n = nest(n); print n;");

    assertTrue(compilationsOf("nest:\\d+<OSR>") >= 2, this::trace);
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
  }

  private void assertSameOutput(String program) {
    assertEquals(interpreted.run(program), compiled.run(program));
  }

  private long compilationsOf(String name) {
    return trace().lines().filter(line -> line.matches(".*opt done.* " + name + ".*")).count();
  }

  private String trace() {
    return trace.toString(StandardCharsets.UTF_8);
  }

  private List<String> traceOf(String failing) {
    var error = assertThrows(PolyglotException.class, () -> compiled.run(failing));
    List<String> frames = new ArrayList<>();
    for (var frame : error.getPolyglotStackTrace()) {
      if (frame.isGuestFrame()) {
        frames.add(frame.getRootName() + ":" + frame.getSourceLocation().getStartLine());
      }
    }
    return frames;
  }
}
