package dev.trufflelox.launcher.run;

import java.io.File;
import org.graalvm.polyglot.Engine;

/** Tells whether this JVM has the JIT and the start-up cache that {@code bin/lox} asked for. */
public final class Jvm {
  private Jvm() {}

  /** False on Truffle's fallback runtime, which only interprets. Finding out starts an engine. */
  public static boolean canCompile() {
    try (Engine engine =
        Engine.newBuilder()
            .useSystemProperties(false)
            .option("engine.WarnInterpreterOnly", "false")
            .build()) {
      return engine.getOptions().get("engine.Compilation") != null;
    }
  }

  static boolean hasUsersOptions() {
    return Boolean.getBoolean("lox.hasUsersOptions");
  }

  public static boolean usesStartUpCache() {
    return System.getProperty("java.vm.info", "").contains("sharing");
  }

  /** Deletes a start-up cache that this JVM has rejected, so that the next run makes a new one. */
  public static void discardRefusedCache() {
    // A user's JVM options can turn off a cache that is sound.
    if (!usesStartUpCache() && !hasUsersOptions()) {
      // In a read-only place it stays, and runs do without it.
      new File(System.getenv().getOrDefault("LOX_CACHE_FILE", "")).delete();
    }
  }
}
