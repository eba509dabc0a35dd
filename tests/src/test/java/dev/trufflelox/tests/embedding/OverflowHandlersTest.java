package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A thread's stack runs out long before the default limit on calls, and handlers still run. */
class OverflowHandlersTest extends EmbeddedLox {
  @BeforeEach
  void declare() {
    bind("javaList", List.of(1));
    eval(
        """
        var open = 0;
        var outOfOrder = 0;
        fun close(level) {
          if (level != open) outOfOrder += 1;
          open -= 1;
        }
        fun closeQuietly(level) { try { close(level); } catch (e) {} }
        fun overflow(times, descend) {
          var overflows = 0;
          for (var i = 0; i < times; i += 1) {
            try { descend(1); } catch (e) { if (e.message == "Stack overflow.") overflows += 1; }
          }
          return str([overflows, open, outOfOrder]);
        }
        """);
  }

  private String onStackOf(int kilobytes, String code) throws Exception {
    var run = new FutureTask<>(() -> eval(code).toString());
    new Thread(null, run, "sized stack", kilobytes * 1024L).start();
    return run.get();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "try { descend(level + 1); } finally { close(level); }",
        "try { descend(level + 1); } finally { closeQuietly(level); }",
        "try { descend(level + 1); } catch (e) { close(level); throw e; }",
        "try { [1].map(fun (x) { descend(level + 1); }); } finally { close(level); }"
      })
  void everyHandlerRunsInOrder(String statement) throws Exception {
    eval("fun descend(level) { open += 1; " + statement + " }");
    for (int kilobytes : new int[] {1024, 512, 2048, 700}) {
      assertEquals("[10, 0, 0]", onStackOf(kilobytes, "overflow(10, descend);"));
    }
  }

  @Test
  void handlersRunInRecursionThroughJava() throws Exception {
    eval(
        """
        fun descend(level) {
          open += 1;
          try { javaList.forEach(fun (x) { descend(level + 1); }); } finally { close(level); }
        }
        """);
    assertEquals("[2, 0, 0]", onStackOf(1024, "overflow(2, descend);"));
  }

  @ParameterizedTest
  @ValueSource(ints = {512, 1024})
  void finallyBlocksRunAtADepthThatOnceHadRoom(int kilobytes) throws Exception {
    eval(
        """
        var bottom;
        fun descend(level) {
          try {
            open += 1;
            if (level != bottom) descend(level + 1);
          } finally {
            if (open >= level) close(level);
          }
        }
        """);
    for (int i = 0; i < 3; i++) {
      onStackOf(200_000, "bottom = 20000; descend(1);");
      assertEquals("[1, 0, 0]", onStackOf(kilobytes, "bottom = nil; overflow(1, descend);"));
    }
  }
}
