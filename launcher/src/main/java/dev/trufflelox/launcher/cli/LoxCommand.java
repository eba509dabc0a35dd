package dev.trufflelox.launcher.cli;

import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.report.Diagnostics;
import dev.trufflelox.launcher.run.Program;
import dev.trufflelox.launcher.run.Runner;
import java.util.List;
import java.util.Map;

/** Reads a command line that is more than a file and its arguments. */
public final class LoxCommand {
  public static final String CHECK = "check";
  public static final String TEST = "test";

  private LoxCommand() {}

  public static int execute(List<String> args, Streams streams) {
    if (args.size() < 2 || !args.get(0).equals("--strict")) {
      streams.err().println("Usage: lox [--strict] FILE [ARGS]");
      return ExitCode.USAGE;
    }
    return new Runner(Map.of("lox.Strict", "true"), streams, Diagnostics.AUTO)
        .run(Program.inFile(args.get(1)), args.subList(2, args.size()));
  }
}
