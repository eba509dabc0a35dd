package dev.trufflelox.launcher.run;

import java.io.File;
import org.graalvm.polyglot.Engine;

/** What the JVM has made of the options that {@code bin/lox} gave it. */
public final class Jvm {
  private Jvm() {}

  /** False on Truffle's fallback runtime, which only interprets. This takes an engine to tell. */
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

  /** Has the next run make a new start-up cache, if this JVM found fault with the present one. */
  public static void discardRefusedCache() {
    // Some options rule out any cache.
    if (!usesStartUpCache() && !hasUsersOptions()) {
      // In a read-only place it stays, and runs do without it.
      new File(System.getenv().getOrDefault("LOX_CACHE_FILE", "")).delete();
    }
  }
}
