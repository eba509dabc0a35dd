package dev.trufflelox.launcher.run;

import java.util.Map;

/** The engine options that the launcher sets. The command line overrides them. */
final class EngineDefaults {
  static final Map<String, String> OPTIONS = Map.ofEntries();

  private EngineDefaults() {}
}
