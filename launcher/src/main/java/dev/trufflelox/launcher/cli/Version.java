package dev.trufflelox.launcher.cli;

import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.launcher.run.Jvm;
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
      boolean compiles = Jvm.canCompile() && !"false".equals(settings.options().get(COMPILATION));
      return String.format(
          "%s %s\nJIT: %s\nStart-up cache: %s\nJava %s\n",
          lox.getImplementationName(),
          lox.getVersion(),
          compiles ? "on" : "off",
          Jvm.usesStartUpCache() ? "on" : "off",
          Runtime.version());
    }
  }
}
