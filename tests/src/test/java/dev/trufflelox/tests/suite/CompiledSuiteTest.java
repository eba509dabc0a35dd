package dev.trufflelox.tests.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.launcher.run.SourceLoader;
import dev.trufflelox.launcher.suite.Outcome;
import dev.trufflelox.launcher.suite.OwnInterpreter;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the Lox suites with every function compiled before it is called. */
class CompiledSuiteTest {
  /** The compiler fails a function that keeps deoptimising, so that throws too. */
  private static final Map<String, String> FORCED =
      Map.of(
          "engine.CompileImmediately", "true",
          "engine.BackgroundCompilation", "false",
          "engine.MultiTier", "false",
          "engine.CompilationFailureAction", "Throw");

  @TestFactory
  Stream<DynamicTest> compiled() throws IOException {
    return LoxCases.tests(LoxCases.inSuites(), FORCED);
  }

  @Test
  void theseOptionsDoCompile() throws Exception {
    var lox =
        new OwnInterpreter(
            () -> Contexts.withOwnEngine(FORCED).option("engine.TraceCompilation", "true"));
    SourceLoader program =
        SourceLoader.inText("twice.lox", "fun twice(n) { return n + n; } print twice(2);");

    Outcome outcome = lox.run(program, Duration.ofMinutes(2));

    assertEquals("4\n", outcome.out());
    assertTrue(
        outcome.err().lines().anyMatch(line -> line.contains("opt done") && line.contains("twice")),
        outcome.err());
  }
}
