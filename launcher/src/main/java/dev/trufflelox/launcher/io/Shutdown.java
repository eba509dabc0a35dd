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

  /** Whether a signal has come. Anything printed after that is dropped. */
  static boolean isUnderWay() {
    return isUnderWay;
  }

  /**
   * After a signal, never returns, so that the process starts no new work and ends with the
   * signal's exit code. The caller must hold no lock, since Truffle's shutdown hook may need it.
   */
  public static void blockIfUnderWay() {
    while (isUnderWay) {
      LockSupport.park();
    }
  }
}
