package dev.trufflelox.benchmarks.tables;

import static dev.trufflelox.benchmarks.tables.Shuffles.OPERATIONS;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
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
  /** Small sizes use this many maps, so that no result rests on one lucky set of keys. */
  private static final int MAPS = 20;

  private static final Object VALUE = new Object();

  @Param public Contender contender;
  @Param public KeyKind kind;

  @Param({"8", "1000", "1000000"})
  public int size;

  /** A filled map, and the keys that the benchmark uses on it, in order. */
  @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
  private record Sample(Map<Object, Object> map, Object[] keys) {}

  private List<Sample> samples;

  @Setup
  public void prepare(BenchmarkParams params) {
    String operation = params.getBenchmark().replaceFirst(".*\\.", "");
    int maps = Math.min(MAPS, OPERATIONS / size);
    int keysEach = operation.equals("miss") || operation.equals("churn") ? 2 * size : size;
    Object[] all = kind.generate(maps * keysEach);
    samples =
        IntStream.range(0, maps)
            .mapToObj(i -> Arrays.copyOfRange(all, i * keysEach, (i + 1) * keysEach))
            .map(keys -> sample(operation, keys, OPERATIONS / maps))
            .toList();
    System.gc();
  }

  private Sample sample(String operation, Object[] keys, int operations) {
    Object[] present = Arrays.copyOf(keys, size);
    Object[] absent = Arrays.copyOfRange(keys, size, keys.length);
    Map<Object, Object> map = fill(present, 0, operation.equals("insert") ? 0 : size);
    return new Sample(
        map,
        switch (operation) {
          case "hit" -> Shuffles.of(kind.copy(present), operations);
          case "miss" -> Shuffles.of(absent, operations);
          case "insert" -> Shuffles.of(present, operations);
          case "churn" -> exchanges(present, absent, operations);
          default -> new Object[0];
        });
  }

  /** Pairs of a key to remove and one to add. The second half undoes the first. */
  private Object[] exchanges(Object[] present, Object[] absent, int pairs) {
    var random = new SplittableRandom(pairs);
    var sequence = new Object[2 * pairs];
    for (int i = 0; i < pairs; i += 2) {
      int leaving = random.nextInt(size);
      int coming = random.nextInt(size);
      sequence[i] = present[leaving];
      sequence[i + 1] = absent[coming];
      sequence[sequence.length - 1 - i] = sequence[i];
      sequence[sequence.length - 2 - i] = sequence[i + 1];
      present[leaving] = sequence[i + 1];
      absent[coming] = sequence[i];
    }
    return sequence;
  }

  @Benchmark
  public void hit(Blackhole sink) {
    samples.forEach(sample -> getAll(sample.map, sample.keys, sink));
  }

  @Benchmark
  public void miss(Blackhole sink) {
    samples.forEach(sample -> getAll(sample.map, sample.keys, sink));
  }

  /** Fills new maps that were given no size. */
  @Benchmark
  public void insert(Blackhole sink) {
    for (Sample sample : samples) {
      for (int start = 0; start < sample.keys.length; start += size) {
        sink.consume(fill(sample.keys, start, start + size));
      }
    }
  }

  /** One operation is a removal and an insertion. */
  @Benchmark
  public void churn(Blackhole sink) {
    samples.forEach(sample -> exchangeAll(sample.map, sample.keys, sink));
  }

  /** One operation is one entry. */
  @Benchmark
  public void iterate(Blackhole sink) {
    for (int done = 0; done < OPERATIONS; done += size * samples.size()) {
      for (int i = 0; i < samples.size(); i++) {
        visitAll(samples.get(i).map, sink);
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
