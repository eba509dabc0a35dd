package dev.trufflelox.tests.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.graalvm.polyglot.PolyglotException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The host can stop a builtin that waits for input or has much to do. */
@Timeout(60)
class InterruptTest {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  /** Blocks as {@code System.in} does, deaf to interrupts, until the test supplies a line. */
  private static final class Keyboard extends InputStream {
    final CountDownLatch isWaiting = new CountDownLatch(1);
    final CompletableFuture<byte[]> typed = new CompletableFuture<>();

    @Override
    public int read() {
      throw new UnsupportedOperationException();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      isWaiting.countDown();
      return new ByteArrayInputStream(typed.join()).read(buffer, offset, length);
    }
  }

  private static CompletableFuture<PolyglotException> startFailing(
      CapturedContext lox, String program) {
    return CompletableFuture.supplyAsync(
        () -> assertThrows(PolyglotException.class, () -> lox.run(program)),
        task -> new Thread(task).start());
  }

  @Test
  void anInterruptedReadLosesNoInput() throws Exception {
    var keyboard = new Keyboard();
    try (var lox = new CapturedContext(keyboard)) {
      var failure = startFailing(lox, "try { readLine(); } catch (e) {}");
      keyboard.isWaiting.await();
      lox.context().interrupt(PATIENCE);
      assertTrue(failure.get().isInterrupted());
      keyboard.typed.complete("late\n".getBytes(StandardCharsets.UTF_8));
      assertEquals("late", lox.run("print readLine();"));
    }
  }

  @Test
  void aWaitingReadIsCancelled() throws Exception {
    var keyboard = new Keyboard();
    var lox = new CapturedContext(keyboard);
    var failure = startFailing(lox, "getc();");
    keyboard.isWaiting.await();
    lox.close();
    assertTrue(failure.get().isCancelled());
    keyboard.typed.complete(new byte[0]);
  }

  /** The call is repeated so that it lasts, and the program polls nowhere else in between. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "numbers.sort()",
        "numbers.sort(min)",
        "numbers.map(abs)",
        "numbers.join(',')",
        "numbers.indexOf(2)",
        "numbers.sum()",
        "numbers.max()",
        "numbers.sortBy(abs)",
        "Set(numbers)",
        "set.difference(set)",
        "deep == twin",
        "text.lastIndexOf(worstPattern + 'b')",
        "text.split()",
        "words.sort()",
        "text.contains('b')",
        "text.split('a')",
        "text.replace('a', 'b')",
        "text.indexOf(worstPattern)",
        "text.upper()"
      })
  void aLongBuiltinStopsPartWay(String call) throws Exception {
    try (var lox = new CapturedContext()) {
      lox.run(
          """
          var text = "a".repeat(1e6);
          var worstPattern = "a".repeat(5e5) + "b";
          var words = text.split("");
          var numbers = List(1e6, 1);
          numbers[0] = 0.1;
          var set = Set(range(1e5));
          var (deep, twin) = (0, 0);
          for (var i in range(2e4)) {
            deep = (deep, 0);
            twin = (twin, 0);
          }
          """);
      var failure =
          startFailing(lox, "write('started');\n" + (call + ";").repeat(2000) + "write('!');");
      while (lox.printed().isEmpty()) {
        Thread.sleep(1);
      }
      lox.context().interrupt(PATIENCE);
      assertTrue(failure.get().isInterrupted());
      assertEquals("started", lox.printed());
    }
  }
}
