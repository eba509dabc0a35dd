package dev.trufflelox.tests.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiled code prints what the interpreter does when a collection changes its storage under it.
 * {@code -Dlox.storage.count=100} makes a long run.
 */
class ChangingStorageTest {
  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("lox.storage.count", 4));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void ofAMap(int seed) {
    check(StorageProgramGenerator.withMap(seed));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void ofAList(int seed) {
    check(StorageProgramGenerator.withList(seed));
  }

  private static void check(String program) {
    Source source = Source.create("lox", program);
    List<String> interpreted = CapturedContext.linesOf(source, CapturedContext.builder());
    assertEquals("done", interpreted.get(interpreted.size() - 1), program);

    ByteArrayOutputStream log = new ByteArrayOutputStream();
    Context.Builder compiling =
        Context.newBuilder("lox")
            .allowExperimentalOptions(true)
            .option("engine.BackgroundCompilation", "false")
            .option("engine.MultiTier", "false")
            .option("engine.SingleTierCompilationThreshold", "40")
            .option("engine.CompileOnly", "step")
            // A surprise then leaves the compiled step in place, to meet the new storage.
            .option("compiler.Inlining", "false")
            .option("engine.CompilationFailureAction", "Throw")
            .option("engine.TraceCompilation", "true")
            .logHandler(log);
    assertIterableEquals(interpreted, CapturedContext.linesOf(source, compiling), program);
    assertTrue(log.toString(UTF_8).contains("opt done"), "Nothing was compiled.");
  }
}
