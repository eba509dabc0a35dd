package dev.trufflelox.launcher.io;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Cleans up when a signal ends the process. Other threads keep running until the JVM stops. */
public final class Shutdown {
  /** How long a clean-up may take. A reader that has stalled must not keep us alive. */
  public static final Duration GRACE = Duration.ofSeconds(2);

  private static volatile boolean isUnderWay;

  private Shutdown() {}

  /** The clean-up must end within {@link #GRACE}. */
  public static void onSignal(Runnable cleanUp) {
    Runnable hook =
        () -> {
          isUnderWay = true;
          cleanUp.run();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(hook));
  }

  /**
   * After a signal, blocks the caller until it is interrupted, and returns true. This keeps a
   * stopped program from printing an error, or from exiting with a code other than the signal's.
   */
  public static boolean blockIfUnderWay() {
    boolean blocks = isUnderWay;
    while (blocks && !Thread.currentThread().isInterrupted()) {
      LockSupport.park();
    }
    return blocks;
  }
}
