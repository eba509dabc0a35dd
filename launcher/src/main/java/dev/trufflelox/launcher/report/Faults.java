package dev.trufflelox.launcher.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import org.graalvm.polyglot.PolyglotException;

/** Reports, in one line, a failure that is no error of Lox's: no memory left, or a bug of ours. */
public final class Faults {
  /** Encoded beforehand, since there may be no room to do it when it is needed. */
  private static final byte[] OUT_OF_MEMORY = "Out of memory.\n".getBytes(UTF_8);

  private static final double FULL = 0.9;

  private Faults() {}

  public static void report(Throwable fault, PrintStream err) {
    if (fault instanceof OutOfMemoryError
        || isHeapFull()
        || (fault instanceof PolyglotException e && isOutOfMemory(e))) {
      err.write(OUT_OF_MEMORY, 0, OUT_OF_MEMORY.length);
    } else if (Boolean.getBoolean("lox.javaStackTraces")) {
      fault.printStackTrace(err);
    } else {
      String cause = fault instanceof PolyglotException ? fault.getMessage() : fault.toString();
      err.println(
          "Internal error: "
              + String.valueOf(cause).lines().findFirst().orElse("")
              + " (LOX_JAVA_OPTS=-Dlox.javaStackTraces=true shows where.)");
    }
  }

  /** Memory can run out on the compiler's thread, and the failure then comes in another form. */
  private static boolean isHeapFull() {
    Runtime heap = Runtime.getRuntime();
    return heap.totalMemory() - heap.freeMemory() > heap.maxMemory() * FULL;
  }

  private static boolean isOutOfMemory(PolyglotException e) {
    return e.isResourceExhausted() && !"Resource exhausted: Stack overflow".equals(e.getMessage());
  }
}
