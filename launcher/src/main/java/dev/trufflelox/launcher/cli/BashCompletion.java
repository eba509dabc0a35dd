package dev.trufflelox.launcher.cli;

import dev.trufflelox.launcher.io.Streams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Prints the completion script for bash, which picocli generates. The build runs this. */
public final class BashCompletion {
  /** The parser does not declare these: it passes them on to Truffle. */
  private static final List<String> LANGUAGE_OPTIONS =
      List.of("--lox.Tables", "--lox.MaxCallDepth");

  /** The values that Truffle checks, and so the parser does not know. */
  private static final Map<String, List<String>> TRUFFLE_VALUES =
      Map.of(
          "--lox.Tables", List.of("linear", "robin-hood", "swiss"),
          "--cpusampler", List.of("histogram", "calltree", "json", "flamegraph"));

  private BashCompletion() {}

  public static void main(String[] args) {
    CommandSpec lox = LoxCommand.parser(Streams.into(System.out, System.err)).getCommandSpec();
    String script = AutoComplete.bash("lox", new CommandLine(toComplete(lox)));
    // picocli has no setting for the kind of file that an operand is.
    System.out.print(
        script.replace(
            "positionals=$( compgen -f", "positionals=$( compgen -o plusdirs -f -X '!*.lox'"));
  }

  /** The command as a user types it: with Truffle's options, and with files as its operands. */
  private static CommandSpec toComplete(CommandSpec parsed) {
    CommandSpec command = CommandSpec.create().name(parsed.name());
    command.addPositional(PositionalParamSpec.builder().index("*").type(Path.class).build());
    parsed.options().forEach(option -> command.addOption(toComplete(option)));
    LANGUAGE_OPTIONS.forEach(
        name -> command.addOption(toComplete(OptionSpec.builder(name).type(String.class).build())));
    parsed
        .subcommands()
        .forEach((name, each) -> command.addSubcommand(name, toComplete(each.getCommandSpec())));
    return command;
  }

  private static OptionSpec toComplete(OptionSpec parsed) {
    String name = parsed.longestName();
    List<String> values = new ArrayList<>(TRUFFLE_VALUES.getOrDefault(name, List.of()));
    if (parsed.type().isEnum()) {
      parsed.completionCandidates().forEach(value -> values.add(value.toLowerCase(Locale.ROOT)));
    }
    return OptionSpec.builder(parsed.names())
        // The script names a variable after the label, so each option needs its own.
        .paramLabel(name)
        .type(parsed.type())
        .completionCandidates(values.isEmpty() ? null : values)
        .build();
  }
}
