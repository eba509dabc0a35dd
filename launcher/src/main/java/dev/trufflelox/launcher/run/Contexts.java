package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Shutdown;
import dev.trufflelox.launcher.io.Streams;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.io.IOAccess;

/** Opens and closes contexts with the launcher's options and error messages. */
public final class Contexts {
  public static final String LANGUAGE = "lox";

  private Contexts() {}

  /**
   * A context with an engine of its own, so that compiled code can treat its globals as constants.
   */
  public static Context.Builder withOwnEngine(Map<String, String> options) {
    return builder().options(EngineDefaults.options()).options(options);
  }

  /** Builds a context on the given streams. */
  public static Context open(Context.Builder builder, Streams streams) {
    Context context =
        buildOrReportBadOption(
            builder.in(streams.in()).out(streams.out()).err(streams.err())::build);
    RunningContexts.add(context);
    Shutdown.blockIfUnderWay();
    return context;
  }

  /**
   * A context that has exited or was cancelled throws that again as it closes, which is ignored.
   */
  public static void close(Context context) {
    try {
      context.close();
    } catch (PolyglotException e) {
      if (e.isInternalError()) {
        throw e;
      }
      if (!e.isExit() && !e.isCancelled()) {
        throw new CommandException(ExitCode.IO_ERROR, "A tool could not report: " + e.getMessage());
      }
    }
  }

  static Context.Builder builder() {
    return Context.newBuilder(LANGUAGE)
        .allowExperimentalOptions(true)
        .allowIO(IOAccess.ALL)
        .environment(usersEnvironment());
  }

  /** The environment without the variables that bin/lox has set for the JVM. */
  private static Map<String, String> usersEnvironment() {
    Map<String, String> variables = new HashMap<>(System.getenv());
    variables.remove("LOX_CACHE_FILE");
    String locale = System.getProperty("lox.userLocale");
    if (locale != null) {
      variables.put("LC_ALL", locale);
      variables.remove("LC_ALL", "");
    }
    return variables;
  }

  static <T> T buildOrReportBadOption(Supplier<T> build) {
    try {
      return build.get();
    } catch (IllegalArgumentException e) {
      throw new CommandException(ExitCode.USAGE, String.valueOf(e.getMessage()));
    }
  }
}
