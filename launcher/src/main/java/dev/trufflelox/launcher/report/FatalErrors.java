package dev.trufflelox.launcher.report;

import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicReference;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/**
 * Reports, in one line, a failure that is not a Lox error: no memory left, or a bug in Truffle Lox.
 */
public final class FatalErrors {
  private static final int RESERVE_BYTES = 256 * 1024;
  private static final AtomicReference<byte @Nullable []> RESERVE = new AtomicReference<>();
  private static final double FULL = 0.9;

  private FatalErrors() {}

  /** Sets memory aside, since reporting that it has run out also takes some. */
  public static void reserveMemory() {
    RESERVE.set(new byte[RESERVE_BYTES]);
  }

  public static void report(Throwable fault, PrintStream err) {
    RESERVE.set(null);
    if (isOutOfMemory(fault)) {
      err.println("Out of memory.");
    } else {
      reportBug(fault, err);
    }
  }

  /**
   * Replaces the JVM's stack trace for a thread that dies. A full heap can strike any thread, such
   * as the compiler's, which Truffle then replaces. Only the program's thread reports that, if it
   * runs out too, so that the line comes once and after the program's output.
   */
  public static final class OnOtherThreads implements Thread.UncaughtExceptionHandler {
    private final PrintStream err;

    public OnOtherThreads(PrintStream err) {
      this.err = err;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
      try {
        if (!isOutOfMemory(fault)) {
          reportBug(fault, err);
        }
      } catch (Throwable expected) {
        // Even loading a class needs memory, and the JVM would print what a handler throws.
      }
    }
  }

  private static void reportBug(Throwable fault, PrintStream err) {
    if (Boolean.getBoolean("lox.javaStackTraces")) {
      fault.printStackTrace(err);
    } else {
      String cause = fault instanceof PolyglotException ? fault.getMessage() : fault.toString();
      err.println(
          "Internal error: "
              + String.valueOf(cause).lines().findFirst().orElse("")
              + " (LOX_JAVA_OPTS=-Dlox.javaStackTraces=true shows where.)");
    }
  }

  /**
   * Memory can run out on the compiler's thread, and the failure then arrives as some other
   * exception.
   */
  private static boolean isHeapFull() {
    Runtime heap = Runtime.getRuntime();
    return heap.totalMemory() - heap.freeMemory() > heap.maxMemory() * FULL;
  }

  private static boolean isOutOfMemory(Throwable fault) {
    return fault instanceof OutOfMemoryError
        || isHeapFull()
        || (fault instanceof PolyglotException e
            && e.isResourceExhausted()
            && !"Resource exhausted: Stack overflow".equals(e.getMessage()));
  }
}
