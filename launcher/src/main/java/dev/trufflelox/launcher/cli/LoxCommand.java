package dev.trufflelox.launcher.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.io.Style;
import dev.trufflelox.launcher.repl.Repl;
import dev.trufflelox.launcher.run.Runner;
import dev.trufflelox.launcher.run.Settings;
import dev.trufflelox.launcher.run.SourceLoader;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * Parses and runs any command line that is not one of the plain forms that {@code Main} handles.
 */
@Command(
    name = "lox",
    sortOptions = false,
    usageHelpWidth = 100,
    customSynopsis = {
      "lox [OPTIONS] FILE [ARGS...]     run a file",
      "       lox [OPTIONS] -e CODE [ARGS...]  run code",
      "       lox [OPTIONS] - [ARGS...]        run standard input",
      "       lox [OPTIONS]                    start the REPL, or run what is piped in",
      "       lox COMMAND [OPTIONS] PATHS..."
    },
    description = "%nTruffle Lox: the Lox of Crafting Interpreters, compiled just in time.%n",
    commandListHeading = "%nCommands:%n",
    footer =
        "%nTruffle's options have the form --engine.NAME=VALUE or --lox.NAME=VALUE.%n"
            + "Exit codes: 64 usage, 65 compile error, 70 runtime error, 74 unreadable file.")
public final class LoxCommand implements IntSupplier {
  public static final String CHECK = "check";
  public static final String TEST = "test";

  private final Streams streams;

  @Option(
      names = {"-e", "--eval"},
      paramLabel = "CODE",
      description = "Run CODE.")
  private @Nullable String code;

  @Mixin private RunOptions options = new RunOptions();

  @Option(names = "--version", description = "Show the version, and whether the JIT is on.")
  private boolean version;

  @Parameters(hidden = true)
  private List<String> operands = new ArrayList<>();

  private LoxCommand(Streams streams) {
    this.streams = streams;
  }

  static CommandLine parser(Streams streams) {
    var lox = new LoxCommand(streams);
    return new CommandLine(lox)
        .setStopAtPositional(true)
        .addSubcommand(CHECK, new CheckCommand(lox.options, streams))
        .addSubcommand(TEST, new TestCommand(lox.options, streams))
        .setUnmatchedArgumentsAllowed(true)
        .setOverwrittenOptionsAllowed(true)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false);
  }

  public static int execute(List<String> args, Streams streams) {
    CommandLine parser = parser(streams);
    LoxCommand lox = parser.getCommand();
    List<CommandLine> commands;
    try {
      commands = parser.parseArgs(args.toArray(new String[0])).asCommandLineList();
      commands.forEach(lox.options::acceptUnmatched);
    } catch (ParameterException e) {
      throw new CommandException(ExitCode.USAGE, explain(e));
    }
    CommandLine chosen = commands.get(commands.size() - 1);
    if (commands.stream().anyMatch(CommandLine::isUsageHelpRequested)) {
      Ansi ansi = Style.isColorEnabled(streams.outIsTerminal()) ? Ansi.ON : Ansi.OFF;
      chosen.usage(new PrintWriter(streams.out(), true, UTF_8), ansi);
      return ExitCode.OK;
    }
    IntSupplier command = chosen.getCommand();
    return command.getAsInt();
  }

  private static String explain(ParameterException error) {
    String advice =
        error instanceof UnmatchedArgumentException unknown && !unknown.getSuggestions().isEmpty()
            ? "Did you mean " + String.join(" or ", unknown.getSuggestions()) + "?\n"
            : "";
    String command = error.getCommandLine().getCommandSpec().qualifiedName();
    return error.getMessage() + "\n" + advice + "Run '" + command + " --help' for the options.";
  }

  @Override
  public int getAsInt() {
    Settings settings = options.settings();
    if (version) {
      streams.out().print(Version.describe(settings));
      return ExitCode.OK;
    }
    var runner = new Runner(settings, streams);
    if (code != null) {
      return runner.run(SourceLoader.inText("<code>", code), operands);
    }
    if (operands.isEmpty()) {
      return streams.inIsTerminal()
          ? Repl.run(settings, streams)
          : runner.run(SourceLoader.inStandardInput(streams.in()), operands);
    }
    return runner.run(
        SourceLoader.named(operands.get(0), streams.in()), operands.subList(1, operands.size()));
  }
}
