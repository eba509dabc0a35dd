package dev.trufflelox.tests.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.report.DiagnosticStyle;
import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.launcher.run.Settings;
import dev.trufflelox.launcher.run.SharedEngine;
import dev.trufflelox.launcher.run.SourceLoader;
import dev.trufflelox.launcher.suite.Outcome;
import dev.trufflelox.launcher.suite.OwnInterpreter;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs the Lox suites as machine code. A node that has never run has no specialisation, so its
 * compiled form is just a deoptimisation: code has to run in the interpreter before it is compiled.
 */
class CompiledSuiteTest {
  /** The first run specialises the nodes. The second generalises what held for one context only. */
  private static final int WARM_UP_RUNS = 2;

  /** Graal speculates too, as on a call never throwing, so one compilation may not be enough. */
  private static final int MAX_COMPILED_RUNS = 6;

  /** Truffle's arithmetic overflows on a threshold above 2^27. */
  private static final String NEVER = "100000000";

  private static final Map<String, String> ON_REQUEST_ONLY =
      compiling(
          Map.of(
              "engine.MinInvokeThreshold", NEVER,
              "engine.SingleTierCompilationThreshold", NEVER,
              "engine.OSR", "false"));

  private static final Map<String, String> LOW_THRESHOLDS =
      compiling(
          Map.of(
              "engine.SingleTierCompilationThreshold", "2",
              "engine.OSRCompilationThreshold", "100"));

  private static final LoxCase SAMPLE =
      new LoxCase(
          "sample",
          SourceLoader.inText(
              "sample.lox",
              """
              fun twice(n) { return n + n; }
              var sum = 0;
              for (var i = 0; i < 1000; i = i + 1) sum = sum + twice(i);
              print sum; // expect: 999000
              """));

  /** Reaches every line of a case, but only with the code that the contexts of an engine share. */
  @TestFactory
  Stream<DynamicTest> fromStartToEnd() throws IOException {
    return LoxCases.tests(LoxCases.inSuites(), CompiledSuiteTest::assertPassesAsMachineCode);
  }

  /**
   * Reaches only what a case repeats, but as the command runs it: with globals and classes as
   * constants, with on-stack replacement (OSR) of loops, and with deoptimisations on the way.
   */
  @TestFactory
  Stream<DynamicTest> inASingleContext() throws IOException {
    return LoxCases.tests(LoxCases.inSuites(), each -> each.assertPassesWith(LOW_THRESHOLDS));
  }

  private static void assertPassesAsMachineCode(LoxCase unloaded) throws Exception {
    LoxCase loxCase = unloaded.loaded();
    // Graal compiles no handler for a StackOverflowError, so catching one always deoptimises.
    boolean mayDeoptimize = loxCase.text().contains("Stack overflow.");
    try (SharedEngine engine = newEngine(ON_REQUEST_ONLY)) {
      var monitor = new JitMonitor(engine::newContext);
      JitMonitor.Run run = monitor.run(loxCase);
      for (int i = 1; i < WARM_UP_RUNS; i++) {
        run = monitor.run(loxCase);
      }
      for (int i = 0; i < MAX_COMPILED_RUNS; i++) {
        run.compileWhatWasInterpreted();
        run = monitor.run(loxCase);
        if (run.interpreted().isEmpty() && (run.deoptimized().isEmpty() || mayDeoptimize)) {
          return;
        }
      }
      fail(loxCase.name() + " keeps leaving compiled code: " + run);
    }
  }

  @Test
  void theMonitorSeesInterpretedCalls() throws Exception {
    JitMonitor.Run run = runOnce(ON_REQUEST_ONLY);

    assertTrue(run.interpreted().toString().contains("twice"), run.toString());
  }

  @Test
  void theMonitorSeesThatCodeCompiledBeforeItsFirstRunDeoptimises() throws Exception {
    JitMonitor.Run run = runOnce(compiling(Map.of("engine.CompileImmediately", "true")));

    assertTrue(run.deoptimized().toString().contains("script"), run.toString());
  }

  @Test
  void aSingleContextCompilesWhatIsRepeated() throws Exception {
    var lox =
        new OwnInterpreter(
            () -> Contexts.withOwnEngine(LOW_THRESHOLDS).option("engine.TraceCompilation", "true"));

    Outcome outcome = lox.run(SAMPLE.program(), Duration.ofMinutes(2));

    assertEquals("999000\n", outcome.out());
    assertTrue(traces(outcome, "opt done", "twice"), outcome.err());
    assertTrue(traces(outcome, "opt done", "<OSR"), outcome.err());
    assertFalse(traces(outcome, "opt deopt", "twice"), outcome.err());
  }

  private static boolean traces(Outcome outcome, String event, String function) {
    return outcome.err().lines().anyMatch(line -> line.contains(event) && line.contains(function));
  }

  private static JitMonitor.Run runOnce(Map<String, String> options) throws Exception {
    try (SharedEngine engine = newEngine(options)) {
      return new JitMonitor(engine::newContext).run(SAMPLE.loaded());
    }
  }

  private static SharedEngine newEngine(Map<String, String> options) {
    return new SharedEngine(
        new Settings(options, DiagnosticStyle.BOOK, null), Streams.into(System.out, System.err));
  }

  /** Adds the options that make a run wait for each compilation, and fail if that fails. */
  private static Map<String, String> compiling(Map<String, String> thresholds) {
    Map<String, String> options = new HashMap<>(thresholds);
    options.put("engine.BackgroundCompilation", "false");
    options.put("engine.MultiTier", "false");
    options.put("engine.CompilationFailureAction", "Throw");
    return options;
  }
}
