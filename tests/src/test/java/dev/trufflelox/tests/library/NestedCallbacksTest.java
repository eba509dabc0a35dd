package dev.trufflelox.tests.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;

/** Builtins that call each other without end, with no Lox function in between. */
class NestedCallbacksTest {
  @Test
  void compiledCodeSurvivesTheOverflow() {
    var log = new ByteArrayOutputStream();
    try (var lox =
        new CapturedContext(
            Context.newBuilder("lox")
                .allowExperimentalOptions(true)
                .logHandler(log)
                .option("engine.TraceCompilation", "true")
                .option("engine.BackgroundCompilation", "false")
                .option("engine.CompilationFailureAction", "Throw")
                .option("engine.MultiTier", "false")
                .option("engine.SingleTierCompilationThreshold", "100"))) {
      lox.run(
          """
          var endless = [];
          endless.push(endless.map);
          fun overflow() {
            try { endless.map(endless.map); } catch (e) { return e.message; }
          }
          for (var i = 0; i < 300; i += 1) overflow();
          """);
      String warmUp = log.toString(StandardCharsets.UTF_8);
      log.reset();

      assertEquals("Stack overflow.", lox.run("print overflow();"));
      assertTrue(warmUp.contains("opt done"), warmUp);
      assertEquals(
          0, warmUp.lines().filter(line -> line.matches(".*opt (deopt|inval).*")).count(), warmUp);
      assertEquals("", log.toString(StandardCharsets.UTF_8));
    }
  }
}
