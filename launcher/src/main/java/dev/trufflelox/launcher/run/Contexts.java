package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Refusal;
import dev.trufflelox.launcher.io.Streams;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.io.IOAccess;

/** Makes contexts and engines from the options of a command line. */
public final class Contexts {
  public static final String LANGUAGE = "lox";

  private Contexts() {}

  /** Whether an argument has the form of a Truffle option, {@code --group.Name[=value]}. */
  public static boolean isDottedOption(String arg) {
    int dot = arg.indexOf('.');
    return arg.startsWith("--") && dot > 0 && arg.lastIndexOf('=', dot) < 0;
  }

  /** Reads arguments of the form {@code --name[=value]}, where a missing value is true. */
  public static Map<String, String> parseOptions(List<String> args) {
    Map<String, String> options = new HashMap<>();
    for (String arg : args) {
      String[] parts = arg.substring("--".length()).split("=", 2);
      options.put(parts[0], parts.length == 2 ? parts[1] : "true");
    }
    return options;
  }

  /** A context with an engine of its own, which lets the language speculate the most. */
  public static Context.Builder alone(Map<String, String> options) {
    return builder().options(EngineDefaults.OPTIONS).options(options);
  }

  /** A context on an engine from {@link #engine}. */
  public static Context.Builder sharing(Engine engine) {
    return builder().engine(engine);
  }

  /** An engine for many contexts. Its tools write to the given streams. */
  public static Engine engine(Map<String, String> options, Streams streams) {
    Engine.Builder builder =
        Engine.newBuilder(LANGUAGE)
            .allowExperimentalOptions(true)
            .options(EngineDefaults.OPTIONS)
            .options(options)
            .out(streams.out())
            .err(streams.err());
    return refusingBadOptions(builder::build);
  }

  /** Builds a context on the given streams. */
  public static Context open(Context.Builder builder, Streams streams) {
    return refusingBadOptions(
        builder.in(streams.in()).out(streams.out()).err(streams.err())::build);
  }

  private static Context.Builder builder() {
    return Context.newBuilder(LANGUAGE).allowExperimentalOptions(true).allowIO(IOAccess.ALL);
  }

  private static <T> T refusingBadOptions(Supplier<T> build) {
    try {
      return build.get();
    } catch (IllegalArgumentException e) {
      throw new Refusal(ExitCode.USAGE, String.valueOf(e.getMessage()));
    }
  }
}
