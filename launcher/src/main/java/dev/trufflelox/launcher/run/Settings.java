package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.report.DiagnosticStyle;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a command line says about how to run: Truffle's options, and the launcher's own. */
public record Settings(
    Map<String, String> options, DiagnosticStyle diagnostics, @Nullable Path lcov) {

  public static final String STRICT = "lox.Strict";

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

  /** Truffle also takes any of its options from a system property. */
  public boolean isStrict() {
    return "true".equals(options.getOrDefault(STRICT, System.getProperty("polyglot." + STRICT)));
  }

  /** If so, we hand Truffle the stream. By default it starts its log with advice to use a file. */
  boolean logsToStandardError() {
    return !options.containsKey("log.file");
  }

  /** Any one of a debugger's options starts it. */
  boolean isDebugging() {
    for (String option : options.keySet()) {
      if (option.startsWith("dap") || option.startsWith("inspect")) {
        return true;
      }
    }
    return false;
  }

  /** Choosing one of the coverage tool's own outputs leaves the reporting to the tool. */
  public boolean reportsCoverage() {
    return "true".equals(options.get("coverage"))
        && !options.containsKey("coverage.Output")
        && !options.containsKey("coverage.OutputFile");
  }
}
