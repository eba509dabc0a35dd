package dev.trufflelox.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "report", description = "Merges results files into one report.")
final class ReportCommand implements Callable<Integer> {
  @Spec CommandSpec spec = CommandSpec.create();

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Files written by --results.")
  List<Path> files = new ArrayList<>();

  @Mixin ReportOptions options = new ReportOptions();

  @Override
  public Integer call() throws IOException {
    var samples = new ArrayList<Sample>();
    for (Path file : files) {
      samples.addAll(ResultsFile.read(file));
    }
    return options.report(samples, spec.commandLine().getOut()) ? 0 : 1;
  }
}
