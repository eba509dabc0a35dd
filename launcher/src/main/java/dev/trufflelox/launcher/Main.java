package dev.trufflelox.launcher;

import dev.trufflelox.launcher.cli.Checker;
import dev.trufflelox.launcher.cli.LoxCommand;
import dev.trufflelox.launcher.io.CommandException;
import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.Shutdown;
import dev.trufflelox.launcher.io.Streams;
import dev.trufflelox.launcher.report.DiagnosticStyle;
import dev.trufflelox.launcher.report.FatalErrors;
import dev.trufflelox.launcher.run.HeapWatch;
import dev.trufflelox.launcher.run.Jvm;
import dev.trufflelox.launcher.run.LoxThread;
import dev.trufflelox.launcher.run.Runner;
import dev.trufflelox.launcher.run.Settings;
import dev.trufflelox.launcher.run.SourceLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;

/** The entry point of the {@code lox} command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Streams streams = Streams.ofProcess();
    runAndHalt(streams, command(List.of(args), streams));
  }

  /** The training calls this too, so that the start-up cache holds the lambda's class. */
  static IntSupplier command(List<String> args, Streams streams) {
    return () -> run(args, streams);
  }

  /**
   * Runs the job on a thread with a large stack, and ends the process with its exit code. It halts,
   * because an orderly shutdown would wait for compilations that nobody needs any more.
   */
  static void runAndHalt(Streams streams, IntSupplier job) {
    FatalErrors.reserveMemory();
    Thread.setDefaultUncaughtExceptionHandler(new FatalErrors.OnOtherThreads(streams.err()));
    Thread program =
        new LoxThread(
            () -> {
              int exitCode = ExitCode.RUNTIME_ERROR;
              try {
                exitCode = job.getAsInt();
              } catch (CommandException failure) {
                exitCode = failure.reportTo(streams);
              } catch (RuntimeException | Error fault) {
                FatalErrors.report(fault, streams.err());
              } finally {
                streams.out().flush();
                Shutdown.blockIfUnderWay();
                Runtime.getRuntime().halt(exitCode);
              }
            });
    program.start();
    Jvm.discardRefusedCache();
    HeapWatch.whileAlive(program);
  }

  /**
   * Plain {@code lox FILE} and {@code lox check PATHS} bypass the option parser, which is slow to
   * start.
   */
  private static int run(List<String> args, Streams streams) {
    if (isPlainCheck(args)) {
      return new Checker(new Settings(Map.of(), DiagnosticStyle.AUTO, null), streams)
          .check(args.stream().skip(1).map(Path::of).toList());
    }
    int file = 0;
    while (file < args.size() && Settings.isDottedOption(args.get(file))) {
      file++;
    }
    if (file == args.size() || !isFileName(args.get(file))) {
      return LoxCommand.execute(args, streams);
    }
    var options = Settings.parseOptions(args.subList(0, file));
    return new Runner(new Settings(options, DiagnosticStyle.AUTO, null), streams)
        .run(SourceLoader.inFile(args.get(file)), args.subList(file + 1, args.size()));
  }

  private static boolean isPlainCheck(List<String> args) {
    return args.size() > 1
        && args.get(0).equals(LoxCommand.CHECK)
        && args.stream().noneMatch(arg -> arg.startsWith("-"));
  }

  private static boolean isFileName(String arg) {
    return !arg.startsWith("-") && !arg.equals(LoxCommand.CHECK) && !arg.equals(LoxCommand.TEST);
  }
}
