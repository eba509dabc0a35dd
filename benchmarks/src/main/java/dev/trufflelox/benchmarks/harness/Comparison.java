package dev.trufflelox.benchmarks.harness;

import com.google.common.math.Quantiles;
import java.util.List;
import java.util.stream.Stream;

/**
 * The medians of some samples, and how many times as fast as each peer Truffle Lox is. A figure
 * that can't be had is NaN.
 *
 * @param bestOf peers that also count as one more, which has the best of their figures
 */
record Comparison(List<Sample> samples, List<String> bestOf) {
  List<String> programs() {
    return samples.stream().map(Sample::program).distinct().toList();
  }

  List<String> peers() {
    Stream<String> measured =
        samples.stream().map(Sample::runner).distinct().filter(name -> !name.equals(Runner.LOX));
    return Stream.concat(measured, bestOf.isEmpty() ? Stream.of() : Stream.of(bestName())).toList();
  }

  /** The programs that have a figure under some runner. */
  List<String> programsWith(Measure measure) {
    return programs().stream()
        .filter(program -> samplesOf(program).anyMatch(sample -> measure.of(sample) >= 0))
        .toList();
  }

  boolean outputAgrees(String program) {
    return samplesOf(program).map(Sample::output).distinct().count() == 1;
  }

  double median(Measure measure, String program, String runner) {
    if (runner.equals(bestName())) {
      return bestOf.stream()
          .mapToDouble(peer -> median(measure, program, peer))
          .min()
          .orElse(Double.NaN);
    }
    List<Double> figures =
        samplesOf(program).filter(s -> s.runner().equals(runner)).map(measure::of).toList();
    return figures.isEmpty() ? Double.NaN : Quantiles.median().compute(figures);
  }

  /** A wrong answer has no speed. */
  double speedUp(Measure measure, String program, String peer) {
    return outputAgrees(program)
        ? median(measure, program, peer) / median(measure, program, Runner.LOX)
        : Double.NaN;
  }

  double geometricMeanSpeedUp(Measure measure, String peer) {
    return Math.exp(
        comparable(measure, peer)
            .mapToDouble(program -> Math.log(speedUp(measure, program, peer)))
            .average()
            .orElse(Double.NaN));
  }

  /** The peer's total time over that of Truffle Lox, on the programs that both ran. */
  double totalSpeedUp(Measure measure, String peer) {
    return comparable(measure, peer).mapToDouble(p -> median(measure, p, peer)).sum()
        / comparable(measure, peer).mapToDouble(p -> median(measure, p, Runner.LOX)).sum();
  }

  private Stream<String> comparable(Measure measure, String peer) {
    return programs().stream().filter(program -> Double.isFinite(speedUp(measure, program, peer)));
  }

  private Stream<Sample> samplesOf(String program) {
    return samples.stream().filter(sample -> sample.program().equals(program));
  }

  private String bestName() {
    return "best of " + String.join(", ", bestOf);
  }
}
