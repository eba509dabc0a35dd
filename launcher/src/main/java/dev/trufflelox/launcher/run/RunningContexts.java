package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.io.Shutdown;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.TimeoutException;
import org.graalvm.polyglot.Context;

/**
 * Interrupts every program when a signal ends the process. The JVM would otherwise stop in the
 * middle of a {@code writeFile}, before that has removed its temporary file.
 */
final class RunningContexts {
  private static final Set<Context> CONTEXTS = Collections.newSetFromMap(new WeakHashMap<>());

  static {
    Shutdown.onSignal(RunningContexts::interruptAll);
  }

  private RunningContexts() {}

  static synchronized void add(Context context) {
    CONTEXTS.add(context);
  }

  /** Keeps the lock, so that no other program starts meanwhile. */
  private static synchronized void interruptAll() {
    try {
      for (Context context : CONTEXTS) {
        context.interrupt(Shutdown.GRACE);
      }
    } catch (TimeoutException ignored) {
      // The program is blocked on a pipe or a debugger. The signal must end the process anyway.
    }
  }
}
