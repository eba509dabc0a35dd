package dev.trufflelox.tests.nodes;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.tests.support.CapturedContext;
import java.util.concurrent.FutureTask;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Compiled loops in interpreted functions, which work on a copy of the frame where they can. */
class FrameCopyTest {
  private final CapturedContext compiled =
      new CapturedContext(
          Context.newBuilder("lox")
              .allowExperimentalOptions(true)
              .option("lox.Debuggable", "false")
              .option("engine.BackgroundCompilation", "false")
              .option("engine.CompileOnly", "<OSR>"));

  @AfterEach
  void close() {
    compiled.close();
  }

  /** The last calls have no room for their {@code finally} blocks, which run later. */
  @Test
  void deferredFinallyBlocksInAndAroundACompiledLoopShareTheirVariables() throws Exception {
    compiled.run(
        """
        var bottom;
        var lost = 0;
        fun descend(level, iterations) {
          var begun = 0;
          var cleaned = 0;
          try {
            for (var i = 0; i < iterations; i += 1) {
              try {
                begun += 1;
                if (i == 0 and level != bottom) descend(level + 1, 1);
              } finally {
                cleaned += 1;
              }
            }
          } finally {
            if (cleaned < begun) lost += 1;
          }
        }
        bottom = nil;
        """);

    for (int kilobytes = 400; kilobytes < 440; kilobytes += 8) {
      onStackOf(200_000, "bottom = 9000; descend(bottom - 1, 200000); descend(1, 1);");
      String overflow = "bottom = nil; try { descend(1, 1); } catch (e) { print lost; }";
      assertEquals("0", onStackOf(kilobytes, overflow));
    }
  }

  private String onStackOf(int kilobytes, String code) throws Exception {
    var run = new FutureTask<>(() -> compiled.run(code));
    new Thread(null, run, "sized stack", kilobytes * 1024L).start();
    return run.get();
  }
}
