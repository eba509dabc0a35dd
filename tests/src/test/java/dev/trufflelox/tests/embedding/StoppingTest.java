package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.ResourceLimits;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** The host can stop any script. The time limits here only tell stopping from not stopping. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StoppingTest {
  /** Each calls {@code started} once it is under way, and never ends. */
  static final List<String> ENDLESS =
      List.of(
          "started(); for (;;) {}",
          "started(); while (true) continue;",
          "for (var i = 0;; i += 1) if (i == 50000) started();",
          "fun f(n) { if (n > 0) { f(n - 1); f(n - 1); } } started(); f(100);",
          "fun f() { try { f(); } catch (e) { f(); } } started(); f();",
          "fun f() { try { f(); } finally { f(); } } started(); f();",
          "started(); for (;;) try { for (;;) {} } catch (e) {}",
          "started(); try { for (;;) {} } finally { for (;;) {} }",
          "started(); try { throw 1; } finally { for (;;) {} }",
          "var xs = [1]; started(); for (var x in xs) { xs.push(x); xs.pop(); for (;;) {} }",
          "started(); [2, 1].sort(fun (a, b) { for (;;) {} });");

  /** Printing this list would take minutes, and is one call of a builtin. */
  private static final String LONG_BUILTIN =
      "var xs = List(1000, 0.1); xs = List(1000, List(1000, xs)); started(); str(xs);";

  /** Compiling in the foreground, after few rounds, makes sure that compiled code is stopped. */
  private static Context.Builder builder(boolean compiled) {
    Context.Builder builder =
        Context.newBuilder("lox").allowExperimentalOptions(true).option("lox.MaxCallDepth", "120");
    return compiled
        ? builder
            .option("engine.BackgroundCompilation", "false")
            .option("engine.OSRCompilationThreshold", "1000")
        : builder.option("engine.Compilation", "false");
  }

  private interface Stop {
    void apply(Context context) throws TimeoutException;
  }

  private static PolyglotException stop(Context context, String script, Stop stop)
      throws Exception {
    CountDownLatch started = new CountDownLatch(1);
    context
        .getBindings("lox")
        .putMember(
            "started",
            (ProxyExecutable)
                arguments -> {
                  started.countDown();
                  return null;
                });
    FutureTask<PolyglotException> run =
        new FutureTask<>(
            () -> assertThrows(PolyglotException.class, () -> context.eval("lox", script)));
    Thread thread = new Thread(run);
    thread.setDaemon(true);
    thread.start();
    started.await();
    Thread.sleep(100);
    stop.apply(context);
    return run.get();
  }

  private static void assertInterrupts(boolean compiled, String script) throws Exception {
    try (Context context = builder(compiled).build()) {
      PolyglotException e = stop(context, script, c -> c.interrupt(Duration.ofSeconds(20)));
      assertTrue(e.isInterrupted(), e::toString);
      assertEquals(2, context.eval("lox", "1 + 1;").asInt());
    }
  }

  private static void assertCancels(boolean compiled, String script) throws Exception {
    PolyglotException e = stop(builder(compiled).build(), script, c -> c.close(true));
    assertTrue(e.isCancelled(), e::toString);
  }

  @ParameterizedTest
  @FieldSource("ENDLESS")
  void interruptStopsAScriptAndLeavesTheContextUsable(String script) throws Exception {
    assertInterrupts(false, script);
    assertInterrupts(true, script);
  }

  @ParameterizedTest
  @FieldSource("ENDLESS")
  void closingCancelsAScript(String script) throws Exception {
    assertCancels(false, script);
    assertCancels(true, script);
  }

  @Test
  void aLongBuiltinIsStopped() throws Exception {
    assertInterrupts(false, LONG_BUILTIN);
    assertCancels(false, LONG_BUILTIN);
  }

  @ParameterizedTest
  @FieldSource("ENDLESS")
  void aStatementLimitStopsAScript(String script) {
    for (boolean compiled : List.of(false, true)) {
      ResourceLimits limits = ResourceLimits.newBuilder().statementLimit(10_000, null).build();
      Context context = builder(compiled).resourceLimits(limits).build();
      PolyglotException e =
          assertThrows(
              PolyglotException.class, () -> context.eval("lox", "fun started() {}" + script));
      assertTrue(e.isResourceExhausted() && e.isCancelled(), e::toString);
      context.close(true);
    }
  }
}
