package dev.trufflelox.launcher;

import dev.trufflelox.launcher.io.ExitCode;
import dev.trufflelox.launcher.io.LoxFiles;
import dev.trufflelox.launcher.io.Streams;
import java.nio.file.Path;
import java.util.List;

/** Runs each program in a folder, while the JVM records what to put in its AOT start-up cache. */
public final class Training {
  /** So that the recording holds the same classes however busy the machine is. */
  private static final String WAIT_FOR_COMPILER = "--engine.BackgroundCompilation=false";

  private Training() {}

  public static void main(String[] args) {
    List<Path> programs = LoxFiles.programsUnder(Path.of(args[0]));
    Streams streams = Streams.ofProcess();
    Main.runAndHalt(streams, () -> runAll(programs, streams));
  }

  private static int runAll(List<Path> programs, Streams streams) {
    for (Path program : programs) {
      int exitCode =
          Main.command(List.of(WAIT_FOR_COMPILER, program.toString()), streams).getAsInt();
      if (exitCode != ExitCode.OK) {
        return exitCode;
      }
    }
    return ExitCode.OK;
  }
}
