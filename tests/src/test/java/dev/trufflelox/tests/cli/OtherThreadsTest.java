package dev.trufflelox.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.launcher.report.FatalErrors;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

/** What the command prints when a thread other than the program's dies. */
class OtherThreadsTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final PrintStream printer = new PrintStream(err, true, UTF_8);

  @Test
  void runningOutOfMemoryOnSeveralThreadsIsOneLine() {
    dieOf(new OutOfMemoryError("Java heap space"));
    dieOf(new OutOfMemoryError("GC overhead limit exceeded"));
    FatalErrors.report(new OutOfMemoryError("Java heap space"), printer);

    assertEquals("Out of memory.\n", err.toString(UTF_8));
  }

  @Test
  void aBugIsOneLine() {
    dieOf(new IllegalStateException("broken"));

    assertEquals(
        "Internal error: java.lang.IllegalStateException: broken"
            + " (LOX_JAVA_OPTS=-Dlox.javaStackTraces=true shows where.)\n",
        err.toString(UTF_8));
  }

  private void dieOf(Throwable fault) {
    new FatalErrors.OnOtherThreads(printer).uncaughtException(Thread.currentThread(), fault);
  }
}
