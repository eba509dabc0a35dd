package dev.trufflelox.tests.nodes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** {@code lox.WarmUp} leans on Truffle's internals. If they change, only speed would show it. */
class WarmUpTest {
  private final CapturedContext lox = new CapturedContext(builder());
  private final HeldCompiler compiler = new HeldCompiler();

  private static Context.Builder builder() {
    return Context.newBuilder("lox")
        .allowExperimentalOptions(true)
        .option("lox.WarmUp", "true")
        .option("engine.MultiTier", "false")
        .option("engine.DynamicCompilationThresholds", "false")
        .option("engine.SingleTierCompilationThreshold", "10000")
        .option("engine.OSRCompilationThreshold", "10000");
  }

  @AfterEach
  void close() {
    compiler.release();
    lox.close();
  }

  @Test
  void theCompilerIsSeenAtWork() {
    lox.run("for (var i = 0; i < 20000; i += 1) {}");

    assertTrue(compiler.seemedBusy());
  }

  @Test
  void aCallerRanksAboveTheFunctionsThatItCalls() {
    lox.run(
        """
        fun leaf() {}
        fun caller() { leaf(); leaf(); leaf(); }
        for (var i = 0; i < 30000; i += 1) caller();
        """);

    assertTrue(compiler.countOf("caller") > compiler.countOf("leaf"));
  }

  @Test
  void aRunningLoopRanksByItsIterations() {
    lox.run("for (var i = 0; i < 100000; i += 1) {}");

    assertTrue(compiler.countOf("script:1<OSR>") > 80_000);
  }

  @Test
  void theFunctionsOfAWideProgramJoinTheQueueEarly() {
    lox.run(
        IntStream.range(0, 200).mapToObj("fun f%d() {}"::formatted).collect(Collectors.joining())
            + IntStream.range(0, 200)
                .mapToObj("f%d();"::formatted)
                .collect(Collectors.joining("", "for (var i = 0; i < 2000; i += 1) {", "}")));

    assertTrue(compiler.countOf("f199") >= 10_000);
  }

  @Test
  void aLargeFunctionThatHasItsOwnCodeIsNotInlined() {
    compiler.release();
    var trace = new ByteArrayOutputStream();
    try (var waiting =
        new CapturedContext(
            builder()
                .logHandler(trace)
                .option("engine.OSR", "false")
                .option("engine.SingleTierCompilationThreshold", "100")
                .option("engine.TraceCompilation", "true")
                .option("engine.BackgroundCompilation", "false"))) {
      waiting.run(
          "fun small(n) { return n + 1; } fun large(n) {"
              + "n = n + 1;".repeat(90)
              + """
              return n; }
              fun both(n) { return small(large(n)); }
              var ones = List(1000, 1);
              ones.map(small); ones.map(large); ones.map(both);
              """);
    }

    List<String> lines =
        trace.toString(UTF_8).lines().filter(line -> line.contains(" both ")).toList();
    assertTrue(lines.get(0).matches(".*Inlined +1Y +1N.*"), lines::toString);
  }
}
