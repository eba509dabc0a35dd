package dev.trufflelox.benchmarks.tables;

import static dev.trufflelox.benchmarks.tables.Shuffles.OPERATIONS;

import dev.trufflelox.benchmarks.tables.Workload.Sample;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** The time of one operation on a map. */
@State(Scope.Thread)
@OperationsPerInvocation(OPERATIONS)
public class MapBenchmark {
  private static final Object VALUE = new Object();

  @Param public Contender contender;
  @Param public KeyKind kind;

  @Param({"8", "1000", "1000000"})
  public int size;

  private List<Sample<Map<Object, Object>>> samples;

  @Setup
  public void prepare(BenchmarkParams params) {
    samples = Workload.samples(params, kind, size, keys -> fill(keys, 0, keys.length));
    System.gc();
  }

  @Benchmark
  public void hit(Blackhole sink) {
    samples.forEach(sample -> getAll(sample.map(), sample.keys(), sink));
  }

  @Benchmark
  public void miss(Blackhole sink) {
    samples.forEach(sample -> getAll(sample.map(), sample.keys(), sink));
  }

  /** Fills new maps that were given no size. */
  @Benchmark
  public void insert(Blackhole sink) {
    for (Sample<?> sample : samples) {
      for (int start = 0; start < sample.keys().length; start += size) {
        sink.consume(fill(sample.keys(), start, start + size));
      }
    }
  }

  /** One operation is a removal and an insertion. */
  @Benchmark
  public void churn(Blackhole sink) {
    samples.forEach(sample -> exchangeAll(sample.map(), sample.keys(), sink));
  }

  /** One operation is one entry. */
  @Benchmark
  public void iterate(Blackhole sink) {
    for (int done = 0; done < OPERATIONS; done += size * samples.size()) {
      for (int i = 0; i < samples.size(); i++) {
        visitAll(samples.get(i).map(), sink);
      }
    }
  }

  private static void getAll(Map<Object, Object> map, Object[] keys, Blackhole sink) {
    for (Object key : keys) {
      sink.consume(map.get(key));
    }
  }

  private Map<Object, Object> fill(Object[] keys, int start, int end) {
    Map<Object, Object> map = contender.create();
    for (int i = start; i < end; i++) {
      map.put(keys[i], VALUE);
    }
    return map;
  }

  private static void exchangeAll(Map<Object, Object> map, Object[] pairs, Blackhole sink) {
    for (int i = 0; i < pairs.length; i += 2) {
      sink.consume(map.remove(pairs[i]));
      map.put(pairs[i + 1], VALUE);
    }
  }

  private static void visitAll(Map<Object, Object> map, Blackhole sink) {
    for (Map.Entry<Object, Object> entry : map.entrySet()) {
      sink.consume(entry.getKey());
      sink.consume(entry.getValue());
    }
  }
}
