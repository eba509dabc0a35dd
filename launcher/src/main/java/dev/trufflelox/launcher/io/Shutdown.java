package dev.trufflelox.launcher.io;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** The end of the process by a signal. Other threads run on until the JVM stops. */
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
   * Once a signal has come, holds the caller until it is interrupted, and returns true. So nothing
   * reports on a program that the signal has stopped, or exits with a code of its own.
   */
  public static boolean blockIfUnderWay() {
    boolean holds = isUnderWay;
    while (holds && !Thread.currentThread().isInterrupted()) {
      LockSupport.park();
    }
    return holds;
  }
}
