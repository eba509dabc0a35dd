package dev.trufflelox.benchmarks.tables;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.openjdk.jol.info.GraphStats;
import org.openjdk.jol.vm.VM;

/** The memory that a map takes beyond its keys and values. */
final class Footprint {
  private static final int SMALLEST = 8;

  /**
   * Sizes from 8 to about 100,000. The ratio is no root of 2, so they meet every degree of
   * fullness.
   */
  private static final int SIZES = 37;

  private static final double RATIO = 1.298;

  private Footprint() {}

  /** The mean over the sizes. */
  static double bytesPerEntry(Contender contender) {
    int[] sizes =
        IntStream.range(0, SIZES).map(i -> (int) (SMALLEST * Math.pow(RATIO, i))).toArray();
    Object[] keys = KeyKind.NUMBER.generate(sizes[SIZES - 1]);
    long keyBytes = VM.current().sizeOf(keys[0]);
    return Arrays.stream(sizes)
        .mapToDouble(size -> (double) bytes(contender, keys, size) / size - keyBytes)
        .average()
        .orElseThrow();
  }

  private static long bytes(Contender contender, Object[] keys, int size) {
    Map<Object, Object> map = contender.create();
    Arrays.stream(keys, 0, size).forEach(key -> map.put(key, key));
    Object root = map instanceof EconomicMapAdapter adapter ? adapter.map : map;
    return GraphStats.parseInstance(root).totalSize();
  }
}
