package dev.trufflelox.launcher.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.report.DiagnosticStyle;
import dev.trufflelox.launcher.run.Settings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.UnmatchedArgumentException;

/** The options that say how to run Lox code, whichever command runs it. */
final class RunOptions {
  private final Map<String, String> truffleOptions = new HashMap<>();

  @Option(
      names = "--strict",
      scope = INHERIT,
      description = "Allow only the book's Lox: no additions, and no library but clock().")
  boolean strict;

  @Option(
      names = "--diagnostics",
      scope = INHERIT,
      paramLabel = "STYLE",
      description = "Lay out errors: rich, book, or auto (rich on a terminal; the default).")
  DiagnosticStyle diagnostics = DiagnosticStyle.AUTO;

  @Option(
      names = "--dap",
      arity = "0..1",
      preprocessor = ValueOnlyAfterEquals.class,
      paramLabel = "[HOST:]PORT",
      description = "Wait for a Debug Adapter Protocol client (default: 127.0.0.1:4711).")
  @Nullable String dap;

  @Option(
      names = "--inspect",
      arity = "0..1",
      preprocessor = ValueOnlyAfterEquals.class,
      paramLabel = "[HOST:]PORT",
      description = "Wait for Chrome DevTools (default: 127.0.0.1:9229).")
  @Nullable String inspect;

  @Option(
      names = "--cpusampler",
      arity = "0..1",
      preprocessor = ValueOnlyAfterEquals.class,
      paramLabel = "FORM",
      description = "Profile the run: histogram (the default), calltree, json or flamegraph.")
  @Nullable String cpusampler;

  @Option(names = "--coverage", scope = INHERIT, description = "Report how much of the code ran.")
  boolean coverage;

  @Option(
      names = "--lcov",
      scope = INHERIT,
      paramLabel = "FILE",
      description = "Report coverage, and write it to FILE as LCOV.")
  @Nullable Path lcov;

  @Option(
      names = {"-h", "--help"},
      scope = INHERIT,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Truffle's options are too many to declare, and Truffle checks them itself. */
  void acceptUnmatched(CommandLine command) {
    for (String arg : command.getUnmatchedArguments()) {
      if (!Settings.isDottedOption(arg)) {
        throw new UnmatchedArgumentException(command, List.of(arg));
      }
    }
    truffleOptions.putAll(Settings.parseOptions(command.getUnmatchedArguments()));
  }

  Settings settings() {
    Map<String, String> options = new HashMap<>(truffleOptions);
    options.compute("dap", (name, unused) -> dap);
    options.compute("inspect", (name, unused) -> inspect);
    options.compute("cpusampler", (name, unused) -> cpusampler);
    if (strict) {
      options.put(Settings.STRICT, "true");
    }
    if (coverage || lcov != null) {
      options.put("coverage", "true");
    }
    var settings = new Settings(options, diagnostics, lcov);
    if (lcov != null && !settings.reportsCoverage()) {
      throw new CommandException(
          ExitCode.USAGE, "--lcov can't go with the coverage tool's own outputs.");
    }
    return settings;
  }

  /** Keeps {@code --dap a.lox} from taking the file for the option's value. */
  static final class ValueOnlyAfterEquals implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec option, Map<String, Object> info) {
      if (!"=".equals(info.get("separator"))) {
        args.push("true");
      }
      return false;
    }
  }
}
