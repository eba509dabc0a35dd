package dev.trufflelox.benchmarks.harness;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "programs", description = "Runs programs under lox and its peers, in turn.")
final class ProgramsCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(arity = "1..*", paramLabel = "PATH", description = "Lox files, or folders of them.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--peer",
      paramLabel = "NAME[:EXTENSION]=COMMAND",
      description = "A peer. With an extension, it runs that sibling of each Lox file.")
  List<Runner> peers = new ArrayList<>();

  @Option(
      names = "--lox",
      paramLabel = "COMMAND",
      description = "The command to measure. By default, this checkout's lox script.")
  String lox = "\"$LOX_ROOT/lox\"";

  @Option(names = "--runs", paramLabel = "N", description = "Runs of each (${DEFAULT-VALUE}).")
  int runs = 3;

  @Option(names = "--arg", paramLabel = "TEXT", description = "An argument for each program.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "--ignore",
      paramLabel = "REGEX",
      description = "Don't compare the lines of output that contain a match.")
  List<Pattern> ignored = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The limit for one run (${DEFAULT-VALUE}).")
  int timeoutSeconds = 600;

  @Option(names = "--results", paramLabel = "FILE", description = "Append each run to a CSV file.")
  @Nullable Path results;

  @Mixin ReportOptions options = new ReportOptions();

  private final List<Sample> samples = new ArrayList<>();
  private boolean failed;

  @Override
  public Integer call() throws IOException, InterruptedException {
    var runners = new ArrayList<>(peers);
    runners.add(0, new Runner(Runner.LOX, "lox", lox));
    if (runners.stream().map(Runner::name).distinct().count() < runners.size()) {
      throw new ParameterException(spec.commandLine(), "Each peer needs its own name, not lox.");
    }
    if (runs < 1) {
      throw new ParameterException(spec.commandLine(), "--runs must be at least 1.");
    }
    List<Program> programs = Program.find(paths, arguments);
    Path scratch = Files.createTempDirectory("lox-benchmarks");
    try {
      for (Program program : programs) {
        alternate(program, runners, scratch);
      }
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
    return options.report(samples, spec.commandLine().getOut()) && !failed ? 0 : 1;
  }

  /** The runners take turns, so that a change in the machine's speed affects them alike. */
  private void alternate(Program program, List<Runner> runners, Path scratch)
      throws IOException, InterruptedException {
    File input = program.prepareInput(scratch.resolve("stdin"));
    Runner measured = runners.getFirst();
    Path loxSource;
    try {
      loxSource = prepareLoxSource(program, measured, input, scratch);
    } catch (Execution.Failure failure) {
      log(program, measured, "the generator " + failure.getMessage());
      failed = true;
      return;
    }
    var working = new ArrayList<>(runners);
    Output first = null;
    for (int run = 0; run < runs; run++) {
      for (Runner runner : List.copyOf(working)) {
        try {
          String extension = runner.extension();
          Path source = extension.equals("lox") ? loxSource : program.sibling(extension);
          var execution = Execution.of(runner, source, arguments, input, timeoutSeconds, scratch);
          Output output = save(program, runner, execution);
          if (first == null) {
            first = output;
          } else if (!output.results().equals(first.results())) {
            log(program, runner, "printed " + output.differenceFrom(first));
          }
        } catch (Execution.Failure failure) {
          log(program, runner, failure.getMessage());
          working.remove(runner);
          failed = true;
        }
      }
    }
  }

  /** A generator runs once, untimed, so that every runner gets the same text. */
  private Path prepareLoxSource(Program program, Runner measured, File input, Path scratch)
      throws Execution.Failure, IOException, InterruptedException {
    if (!program.isGenerated()) {
      return program.sibling("lox");
    }
    var generator =
        Execution.of(measured, program.file(), arguments, input, timeoutSeconds, scratch);
    return Files.writeString(scratch.resolve("generated.lox"), generator.stdout());
  }

  /** Saves at once, so that an interruption keeps the finished runs. */
  private Output save(Program program, Runner runner, Execution execution) throws IOException {
    Output output = Output.parse(execution.stdout(), this::isIgnored);
    var sample =
        new Sample(
            program.name(),
            runner.name(),
            execution.seconds(),
            output.warmRoundSeconds(),
            execution.peakKilobytes(),
            output.digest());
    samples.add(sample);
    if (results != null) {
      ResultsFile.append(results, sample);
    }
    log(program, runner, String.format(Locale.ROOT, "%.3f s", sample.seconds()));
    return output;
  }

  private boolean isIgnored(String line) {
    return ignored.stream().anyMatch(pattern -> pattern.matcher(line).find());
  }

  private void log(Program program, Runner runner, @Nullable String message) {
    spec.commandLine().getErr().println(program.name() + ", " + runner.name() + ": " + message);
  }
}
