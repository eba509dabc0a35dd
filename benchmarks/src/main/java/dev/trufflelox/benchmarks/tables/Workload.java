package dev.trufflelox.benchmarks.tables;

import static dev.trufflelox.benchmarks.tables.Shuffles.OPERATIONS;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Which keys a benchmark of maps finds in each map, and which it then uses on it. */
final class Workload {
  /** Small sizes use this many maps, so that no result rests on one lucky set of keys. */
  private static final int MAPS = 20;

  private Workload() {}

  /** A filled map, and the keys that the benchmark uses on it, in order. */
  @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
  record Sample<M>(M map, Object[] keys) {}

  static <M> List<Sample<M>> samples(
      BenchmarkParams params, KeyKind kind, int size, Function<Object[], M> fill) {
    String operation = params.getBenchmark().replaceFirst(".*\\.", "");
    int maps = Math.min(MAPS, OPERATIONS / size);
    int keysEach = operation.equals("miss") || operation.equals("churn") ? 2 * size : size;
    Object[] all = kind.generate(maps * keysEach);
    return IntStream.range(0, maps)
        .mapToObj(i -> Arrays.copyOfRange(all, i * keysEach, (i + 1) * keysEach))
        .map(
            keys ->
                new Sample<>(
                    fill.apply(Arrays.copyOf(keys, operation.equals("insert") ? 0 : size)),
                    sequence(operation, kind, keys, size, OPERATIONS / maps)))
        .toList();
  }

  private static Object[] sequence(
      String operation, KeyKind kind, Object[] keys, int size, int operations) {
    Object[] present = Arrays.copyOf(keys, size);
    Object[] absent = Arrays.copyOfRange(keys, size, keys.length);
    return switch (operation) {
      case "hit" -> Shuffles.of(kind.copy(present), operations);
      case "miss" -> Shuffles.of(absent, operations);
      case "insert" -> Shuffles.of(present, operations);
      case "churn" -> exchanges(present, absent, operations);
      default -> new Object[0];
    };
  }

  /** Pairs of a key to remove and one to add. The second half undoes the first. */
  private static Object[] exchanges(Object[] present, Object[] absent, int pairs) {
    var random = new SplittableRandom(pairs);
    var sequence = new Object[2 * pairs];
    for (int i = 0; i < pairs; i += 2) {
      int leaving = random.nextInt(present.length);
      int coming = random.nextInt(absent.length);
      sequence[i] = present[leaving];
      sequence[i + 1] = absent[coming];
      sequence[sequence.length - 1 - i] = sequence[i];
      sequence[sequence.length - 2 - i] = sequence[i + 1];
      present[leaving] = sequence[i + 1];
      absent[coming] = sequence[i];
    }
    return sequence;
  }
}
