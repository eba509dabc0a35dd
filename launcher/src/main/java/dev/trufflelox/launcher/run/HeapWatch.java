package dev.trufflelox.launcher.run;

import java.util.concurrent.locks.LockSupport;

/**
 * Keeps the heap in proportion to the live data. When its old generation is full, the parallel
 * collector of JDK 25 enlarges it, and collects it only at the maximum: a quarter of the machine's
 * memory. A program that keeps replacing 25 MB of live data would fill all of that.
 */
public final class HeapWatch {
  /** Less time than it takes to fill the young generation. */
  private static final long INTERVAL_NANOS = 4_000_000;

  private HeapWatch() {}

  /** Asks for a full collection whenever the heap has outgrown what the last one left. */
  public static void whileAlive(Thread program) {
    Runtime runtime = Runtime.getRuntime();
    long allowed = runtime.totalMemory();
    while (program.isAlive()) {
      LockSupport.parkNanos(INTERVAL_NANOS);
      if (runtime.totalMemory() > allowed) {
        runtime.gc();
        allowed = runtime.totalMemory();
      }
    }
  }
}
