package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The maps with unboxed keys. */
class LongKeyMapTest {
  private static final long SALT = 0x2545f4914f6cdd1dL;

  /** The three maps, which are given the same entries, and the JDK's beside them. */
  private static final class Run {
    final Map<Long, Long> model = new HashMap<>();
    final LongLongMap longs = new LongLongMap();
    final LongDoubleMap doubles = new LongDoubleMap();
    final LongObjectMap<Long> objects = new LongObjectMap<>();
    final List<LongKeyMap> maps = List.of(longs, doubles, objects);

    Run(long salt) {
      maps.forEach(map -> map.fixSalt(salt));
    }

    void put(long key, long value) {
      model.put(key, value);
      longs.put(key, value);
      doubles.put(key, (double) value);
      objects.put(key, value);
    }

    void addTo(long key, long amount) {
      long sum = model.merge(key, amount, Long::sum);
      assertEquals(sum, longs.addTo(key, amount));
      assertEquals((double) sum, doubles.addTo(key, (double) amount));
      objects.put(key, objects.computeIfAbsent(key, absent -> 0L) + amount);
    }

    void remove(long key) {
      boolean wasPresent = model.remove(key) != null;
      maps.forEach(map -> assertEquals(wasPresent, map.remove(key)));
    }

    void check(long key) {
      long expected = model.getOrDefault(key, -1L);
      assertEquals(expected, longs.getOrDefault(key, -1));
      assertEquals((double) expected, doubles.getOrDefault(key, -1));
      assertEquals(model.get(key), objects.get(key));
      maps.forEach(map -> assertEquals(model.containsKey(key), map.containsKey(key)));
    }

    void checkAll() {
      List<Map<Long, Long>> seen = List.of(new HashMap<>(), new HashMap<>(), new HashMap<>());
      longs.forEach((key, value) -> assertNull(seen.get(0).put(key, value)));
      doubles.forEach((key, value) -> assertNull(seen.get(1).put(key, (long) value)));
      objects.forEach((key, value) -> assertNull(seen.get(2).put(key, value)));
      assertEquals(List.of(model, model, model), seen);
      for (LongKeyMap map : maps) {
        assertEquals(
            model.keySet().stream().sorted().toList(),
            Arrays.stream(map.keys()).sorted().boxed().toList());
        TableStats stats = map.stats();
        assertEquals(model.size(), stats.size());
        assertEquals(model.isEmpty(), map.isEmpty());
        assertTrue(stats.size() + stats.tombstones() <= Math.max(8, 0.75 * stats.capacity()));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 12, 100, 5000})
  void theyFollowTheModel(int keys) {
    var random = new Random(keys);
    long[] pool = random.longs(keys).toArray();
    System.arraycopy(new long[] {0, -1, Long.MIN_VALUE}, 0, pool, 0, 3);
    var run = new Run(random.nextLong());
    for (int phase = 0; phase < 40; phase++) {
      int removals = random.nextInt(100);
      for (int step = 0; step < 3000; step++) {
        long key = pool[random.nextInt(keys)];
        run.check(key);
        if (random.nextInt(100) < removals) {
          run.remove(key);
        } else if (random.nextBoolean()) {
          run.put(key, step);
        } else {
          run.addTo(key, step);
        }
      }
      run.checkAll();
      if (phase % 13 == 12) {
        run.model.clear();
        run.maps.forEach(LongKeyMap::clear);
        run.checkAll();
      }
    }
  }

  static List<LongUnaryOperator> regularKeys() {
    return List.of(
        i -> i,
        i -> (i << 32) | i, // One Long.hashCode.
        i -> i << 32,
        i -> i << 50,
        Long::reverse,
        i -> i * 0xf1de83e19937733dL, // Undoes a multiplication by the golden ratio.
        i -> ((i / 100) << 32) | (i % 100),
        i -> Double.doubleToLongBits((double) i));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("regularKeys")
  void keysThatCollideElsewhereKeepProbesShort(LongUnaryOperator key) {
    var salts = new Random(1);
    for (int round = 0; round < 50; round++) {
      var map = new LongLongMap();
      map.fixSalt(salts.nextLong());
      LongStream.range(0, 12_000).forEach(i -> map.put(key.applyAsLong(i), i));
      assertEquals(12_000, map.size());
      assertTrue(map.stats().meanProbe() < 0.5, () -> map.stats().toString());
    }
  }

  @Test
  void keysThatAllCollideUnderTheSaltBringAnother() {
    // Under a salt of 1 the hash is a key's top bits, which are 0 in all of these.
    var run = new Run(1);
    LongStream.range(0, 30_000).forEach(key -> run.put(key, key));
    run.checkAll();
    assertTrue(run.longs.stats().meanProbe() < 0.5, () -> run.longs.stats().toString());

    var presized = new LongLongMap(30_000);
    long capacity = presized.stats().capacity();
    presized.fixSalt(1);
    LongStream.range(0, 30_000).forEach(key -> presized.put(key, key));
    assertTrue(presized.stats().meanProbe() < 0.5, () -> presized.stats().toString());
    assertEquals(capacity, presized.stats().capacity());
  }

  @Test
  void collidingKeysAreFoundBeyondTombstones() {
    var run = new Run(1);
    LongStream.range(0, 12).forEach(key -> run.put(key, key));
    run.remove(3);
    assertEquals(new TableStats(11, 16, 1, List.of(7, 4), false), run.longs.stats());
    run.addTo(11, 1);
    run.checkAll();
    LongStream.range(8, 12).forEach(run::remove);
    assertEquals(0, run.longs.stats().tombstones());
    run.checkAll();
  }

  @Test
  void copyingInIterationOrderKeepsProbesShort() {
    var source = new LongLongMap();
    LongStream.range(0, 90_000).forEach(key -> source.put(key, key));
    long[] order = source.keys();
    source.clear();
    for (LongLongMap map : List.of(source, new LongLongMap())) {
      for (int i = 0; i < order.length; i++) {
        map.put(order[i], i);
        assertTrue(i % 5000 != 4999 || map.stats().meanProbe() < 1);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5, 100})
  void capacityFollowsTheLiveCountThroughChurn(int live) {
    var map = new LongLongMap();
    map.fixSalt(SALT);
    for (long key = 0; key < 1_000_000; key++) {
      map.put(key, key);
      map.remove(key - live);
    }
    assertEquals(live, map.size());
    assertTrue(map.stats().capacity() <= Math.max(64, 3 * live), map.stats().toString());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 9, 768, 769, 50_000})
  void aPresizedMapDoesNotGrowAndNothingIsBoxed(int size) {
    var map = new LongDoubleMap(size);
    long capacity = map.stats().capacity();
    Runnable fill =
        () -> {
          for (int key = 0; key < size; key++) {
            map.addTo(key, 0.5);
          }
        };
    assertEquals(0, Fixtures.bytesAllocatedBy(fill));
    assertEquals(capacity, map.stats().capacity());
  }

  @Test
  void anImpossibleExpectedSizeIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> new LongLongMap(-1));
    assertThrows(IllegalArgumentException.class, () -> new LongObjectMap<>(201_326_593));
  }

  @Test
  void aPassMayChangeValuesButNotKeys() {
    var map = new LongLongMap();
    LongStream.range(0, 8).forEach(key -> map.put(key, key));
    map.forEach((key, value) -> map.put(key, -value));
    assertEquals(-7, map.getOrDefault(7, 0));
    var failure = ConcurrentModificationException.class;
    assertThrows(failure, () -> map.forEach((key, value) -> map.put(key + 8, 0)));
    assertThrows(failure, () -> map.forEach((key, value) -> map.remove(key)));
    assertThrows(failure, () -> map.forEach((key, value) -> map.clear()));
  }

  private static Long fibonacci(LongObjectMap<Long> memo, long n) {
    return n < 2
        ? n
        : memo.computeIfAbsent(n, k -> fibonacci(memo, k - 1) + fibonacci(memo, k - 2));
  }

  @Test
  void aMemoMayFillItselfRecursively() {
    assertEquals(2_880_067_194_370_816_120L, fibonacci(new LongObjectMap<>(), 90));
  }

  @Test
  void valuesKeepTheirBitsAndMayBeNull() {
    var doubles = new LongDoubleMap();
    doubles.put(1, -0.0);
    doubles.put(2, Double.NaN);
    assertEquals(-0.0, doubles.getOrDefault(1, 1));
    assertEquals(Double.NaN, doubles.getOrDefault(2, 1));
    var objects = new LongObjectMap<String>();
    objects.put(1, null);
    assertNull(objects.getOrDefault(1, "absent"));
    assertTrue(objects.remove(1));
    assertFalse(objects.remove(1));
  }

  @Test
  void theyCompareAndPrintAsMapsDo() {
    var first = new Run(1);
    var second = new Run(SALT);
    first.put(3, 4);
    assertEquals("[{3=4}, {3=4.0}, {3=4}]", first.maps.toString());
    assertEquals(first.model.hashCode(), first.longs.hashCode());
    second.put(3, 5);
    assertNotEquals(first.longs, second.longs);
    second.put(3, 4);
    assertEquals(first.maps, second.maps);
    assertNotEquals(first.maps.get(0), first.maps.get(2));
  }
}
