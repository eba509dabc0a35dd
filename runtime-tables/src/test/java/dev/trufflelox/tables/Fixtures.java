package dev.trufflelox.tables;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Keys and filled maps that several tests need. */
final class Fixtures {
  private Fixtures() {}

  /** Maps each number of the range to itself. */
  static <M extends Map<Integer, Integer>> M fill(M map, int from, int to) {
    for (int key = from; key < to; key++) {
      map.put(key, key);
    }
    return map;
  }

  static List<Integer> range(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }

  /** Different strings with one {@code hashCode}, as "Aa" and "BB" have. */
  static List<String> sameStringHash(int count) {
    return combinations(count, Collections.nCopies(bitsFor(count), List.of("Aa", "BB")));
  }

  /** Different strings with one FNV-1a value: a chain of pairs that collide after the last pair. */
  static List<String> sameFnv1a(int count) {
    var random = new Random(1);
    var pairs = new ArrayList<List<String>>();
    var prefix = new StringBuilder();
    while (pairs.size() < bitsFor(count)) {
      pairs.add(collidingPair(prefix, random));
      prefix.append(pairs.get(pairs.size() - 1).get(0));
    }
    return combinations(count, pairs);
  }

  private static List<String> collidingPair(CharSequence prefix, Random random) {
    var seen = new HashMap<Integer, String>();
    while (true) {
      String block = Integer.toString(random.nextInt(), Character.MAX_RADIX);
      String earlier = seen.put(Fnv1a.hash(prefix + block), block);
      if (earlier != null && !earlier.equals(block)) {
        return List.of(earlier, block);
      }
    }
  }

  private static int bitsFor(int count) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(count - 1);
  }

  private static List<String> combinations(int count, List<List<String>> pairs) {
    var texts = new ArrayList<String>();
    for (int choice = 0; choice < count; choice++) {
      var text = new StringBuilder();
      for (int bit = 0; bit < pairs.size(); bit++) {
        text.append(pairs.get(bit).get((choice >> bit) & 1));
      }
      texts.add(text.toString());
    }
    return texts;
  }

  /** The fewest bytes that any of several runs allocates. The first runs may load classes. */
  static long bytesAllocatedBy(Runnable action) {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long fewest = Long.MAX_VALUE;
    for (int run = 0; run < 3; run++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      action.run();
      fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return fewest;
  }
}
