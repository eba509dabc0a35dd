package dev.trufflelox.launcher.cli;

import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.launcher.run.Settings;
import java.util.Objects;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Language;

/** The answer to {@code --version}, from the engine that would run a program. */
final class Version {
  private static final String COMPILATION = "engine.Compilation";

  private Version() {}

  static String describe(Settings settings) {
    try (Engine engine =
        Engine.newBuilder().option("engine.WarnInterpreterOnly", "false").build()) {
      Language lox = Objects.requireNonNull(engine.getLanguages().get(Contexts.LANGUAGE));
      // Only a runtime that can compile has the option.
      boolean compiles =
          engine.getOptions().get(COMPILATION) != null
              && !"false".equals(settings.options().get(COMPILATION));
      boolean cached = System.getProperty("java.vm.info", "").contains("sharing");
      return String.format(
          "%s %s\nJIT: %s\nStart-up cache: %s\nJava %s\n",
          lox.getImplementationName(),
          lox.getVersion(),
          compiles ? "on" : "off",
          cached ? "on" : "off",
          Runtime.version());
    }
  }
}
