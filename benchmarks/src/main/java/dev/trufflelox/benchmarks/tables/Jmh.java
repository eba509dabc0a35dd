package dev.trufflelox.benchmarks.tables;

import com.google.common.math.Quantiles;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes one figure with JMH, in JVMs of its own, as the median of the iterations. */
final class Jmh {
  private static final int LARGE = 100_000;

  private final boolean full;

  Jmh(boolean full) {
    this.full = full;
  }

  /** Nanoseconds for an operation. */
  double time(Class<?> benchmark, String method, int size, Map<String, Enum<?>> parameters) {
    TimeValue iteration = TimeValue.milliseconds(full ? 500 : 60);
    ChainedOptionsBuilder options =
        options(benchmark, method, size < LARGE ? "256m" : "768m")
            .param("size", Integer.toString(size))
            .warmupIterations(4)
            .warmupTime(iteration)
            .measurementIterations(full ? 5 : 3)
            .measurementTime(iteration);
    parameters.forEach((name, value) -> options.param(name, value.name()));
    return median(options, result -> result.getPrimaryResult().getScore());
  }

  /** Nanoseconds. An iteration is so short that it grows one map. */
  double longestInsertion(Contender contender) {
    TimeValue iteration = TimeValue.milliseconds(10);
    ChainedOptionsBuilder options =
        options(GrowthBenchmark.class, "grow", "4g")
            .param("contender", contender.name())
            .syncIterations(false)
            .warmupIterations(1)
            .warmupTime(iteration)
            .measurementIterations(3)
            .measurementTime(iteration);
    return median(options, result -> result.getSecondaryResults().get("nanoseconds").getScore());
  }

  private ChainedOptionsBuilder options(Class<?> benchmark, String method, String heap) {
    return new OptionsBuilder()
        .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.NANOSECONDS)
        .forks(full ? 3 : 1)
        // With the heap touched beforehand, no map pays for the kernel's page faults. JMH
        // itself uses Unsafe.
        .jvmArgs(
            "-Xms" + heap,
            "-Xmx" + heap,
            "-XX:+AlwaysPreTouch",
            "--sun-misc-unsafe-memory-access=allow")
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  private static double median(
      ChainedOptionsBuilder options, ToDoubleFunction<IterationResult> score) {
    try {
      return Quantiles.median()
          .compute(
              new Runner(options.build())
                  .runSingle().getBenchmarkResults().stream()
                      .flatMap(fork -> fork.getIterationResults().stream())
                      .mapToDouble(score)
                      .toArray());
    } catch (RunnerException e) {
      throw new IllegalStateException("JMH failed: " + e.getMessage(), e);
    }
  }
}
