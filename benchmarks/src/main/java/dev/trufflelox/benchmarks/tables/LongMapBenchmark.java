package dev.trufflelox.benchmarks.tables;

import static dev.trufflelox.benchmarks.tables.Shuffles.OPERATIONS;

import dev.trufflelox.benchmarks.tables.LongContender.Subject;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** The operations of {@link MapBenchmark}, for a program whose keys and values are numbers. */
@State(Scope.Thread)
@OperationsPerInvocation(OPERATIONS)
public class LongMapBenchmark {
  @Param public LongContender contender;

  @Param({"8", "1000", "1000000"})
  public int size;

  @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
  private record Sample(Subject map, long[] keys) {}

  private List<Sample> samples;

  @Setup
  public void prepare(BenchmarkParams params) {
    samples =
        Workload.samples(params, KeyKind.NUMBER, size, keys -> fill(unbox(keys), 0, keys.length))
            .stream()
            .map(boxed -> new Sample(boxed.map(), unbox(boxed.keys())))
            .toList();
    System.gc();
  }

  private static long[] unbox(Object[] keys) {
    return Arrays.stream(keys).mapToLong(Long.class::cast).toArray();
  }

  @Benchmark
  public void hit(Blackhole sink) {
    samples.forEach(sample -> getAll(sample.map, sample.keys, sink));
  }

  @Benchmark
  public void miss(Blackhole sink) {
    samples.forEach(sample -> getAll(sample.map, sample.keys, sink));
  }

  @Benchmark
  public void insert(Blackhole sink) {
    for (Sample sample : samples) {
      for (int start = 0; start < sample.keys.length; start += size) {
        sink.consume(fill(sample.keys, start, start + size));
      }
    }
  }

  @Benchmark
  public void churn(Blackhole sink) {
    samples.forEach(sample -> exchangeAll(sample.map, sample.keys));
  }

  @Benchmark
  public void iterate(Blackhole sink) {
    for (int done = 0; done < OPERATIONS; done += size * samples.size()) {
      for (int i = 0; i < samples.size(); i++) {
        visitAll(samples.get(i).map, sink);
      }
    }
  }

  private static void getAll(Subject map, long[] keys, Blackhole sink) {
    for (long key : keys) {
      sink.consume(map.get(key));
    }
  }

  private Subject fill(long[] keys, int start, int end) {
    Subject map = contender.create();
    for (int i = start; i < end; i++) {
      map.put(keys[i], i - start);
    }
    return map;
  }

  private static void exchangeAll(Subject map, long[] pairs) {
    for (int i = 0; i < pairs.length; i += 2) {
      map.remove(pairs[i]);
      map.put(pairs[i + 1], i);
    }
  }

  private static void visitAll(Subject map, Blackhole sink) {
    map.forEach(
        (key, value) -> {
          sink.consume(key);
          sink.consume(value);
        });
  }
}
