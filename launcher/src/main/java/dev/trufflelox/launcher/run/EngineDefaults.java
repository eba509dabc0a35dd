package dev.trufflelox.launcher.run;

import static java.util.Map.entry;

import java.util.Map;

/**
 * The engine options that the launcher sets. The command line overrides them. Truffle's own
 * defaults suit a compiler that starts at full speed; docs/performance.md explains each of these.
 */
final class EngineDefaults {
  private static final Map<String, String> FOR_COMPILER =
      Map.ofEntries(
          entry("lox.WarmUp", "true"),
          entry("lox.Debuggable", "false"),
          entry("engine.MultiTier", "false"),
          entry("engine.ArgumentTypeSpeculation", "false"),
          entry("engine.SingleTierCompilationThreshold", "10000"),
          entry("engine.OSRCompilationThreshold", "10000"),
          entry("engine.DynamicCompilationThresholds", "false"),
          entry("compiler.InliningExpansionBudget", "4000"),
          entry("compiler.InliningInliningBudget", "4000"),
          entry("compiler.InliningRecursionDepth", "1"));

  private static final Map<String, String> FOR_INTERPRETER =
      Map.of("engine.WarnInterpreterOnly", "false");

  /** Asking is slow, and is needed only if the user's JVM options may have turned the JIT off. */
  private static final boolean HAS_COMPILER = !Jvm.hasUsersOptions() || Jvm.canCompile();

  private EngineDefaults() {}

  static Map<String, String> options() {
    return HAS_COMPILER ? FOR_COMPILER : FOR_INTERPRETER;
  }
}
