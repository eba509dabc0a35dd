package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Faults that other tables have had. These tests count probes and slots, never seconds. */
class KnownFailuresTest {
  private static final int MANY = 100_000;

  private static long comparisons;

  /** Counts in {@link #comparisons}. */
  private record CountedText(String text) implements TextKey {
    @Override
    public boolean equals(Object other) {
      comparisons++;
      return other instanceof CountedText that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }
  }

  private static void assertShortProbes(OpenMap<?, ?> map) {
    TableStats stats = map.stats();
    assertTrue(stats.meanProbe() < 3, () -> "mean probe " + stats.meanProbe());
  }

  /** The crowding would be at its worst between two rebuilds, so this looks often. */
  private static void putLookingAtProbes(List<Integer> keys, OpenMap<Integer, Integer> map) {
    for (int i = 0; i < keys.size(); i++) {
      map.put(keys.get(i), i);
      if (i % 5000 == 4999) {
        assertShortProbes(map);
      }
    }
    if (map instanceof SwissMap<?, ?> swiss) {
      assertTrue(swiss.tables().stream().allMatch(table -> table.slotCount() == 1024));
    }
  }

  @ParameterizedTest
  @EnumSource
  void copyingInIterationOrderKeepsProbesShort(Variant variant) {
    OpenMap<Integer, Integer> source = Fixtures.fill(variant.newMapFor(0), 0, 90_000);
    putLookingAtProbes(List.copyOf(source.keySet()), variant.newMapFor(0));
  }

  @ParameterizedTest
  @EnumSource
  void refillingAClearedMapInItsOldOrderKeepsProbesShort(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 90_000);
    List<Integer> order = List.copyOf(map.keySet());
    map.clear();
    putLookingAtProbes(order, map);
  }

  @Test
  void clearingChangesAKeyedHashToo() {
    OpenMap<String, Integer> map = Variant.LINEAR.newMap();
    Fixtures.sameStringHash(100).forEach(key -> map.put(key, 0));
    assertTrue(map.stats().keyedHash());
    List<Integer> before = List.of(map.hash("a"), map.hash("b"));
    map.clear();
    assertNotEquals(before, List.of(map.hash("a"), map.hash("b")));
  }

  @ParameterizedTest
  @EnumSource
  void capacityFollowsTheLiveCountThroughChurn(Variant variant) {
    for (int live : List.of(1, 5, 100)) {
      OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, live);
      for (int key = live; key < live + 1_000_000; key++) {
        map.put(key, key);
        map.remove(key - live);
      }
      assertEquals(live, map.size());
      assertTrue(map.stats().capacity() <= Math.max(64, 3 * live), map.stats().toString());
    }
  }

  @Test
  void churnLeavesASwissMapFewTombstones() {
    OpenMap<Integer, Integer> map = Fixtures.fill(Variant.SWISS.newMap(), 0, 1000);
    for (int key = 1000; key < MANY; key++) {
      map.put(key, key);
      map.remove(key - 1000);
    }
    assertTrue(map.stats().tombstones() < 100, map.stats().toString());
  }

  @ParameterizedTest
  @EnumSource
  void puttingAKeyBeyondATombstoneMakesNoDuplicate(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(key -> 0), 0, 10);
    map.remove(0);
    assertEquals(9, map.put(9, -9));
    assertEquals(9, map.size());
    assertEquals(-9, map.remove(9));
    assertNull(map.get(9));
    Invariants.check(map);
  }

  @ParameterizedTest
  @EnumSource
  void poorHashesAreSlowButRightAndMemoryStaysLinear(Variant variant) {
    int count = 3000;
    for (HashQuality quality : HashQuality.values()) {
      OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(quality.hasher()), 0, count);
      assertEquals(Fixtures.fill(new HashMap<>(), 0, count), map);
      assertTrue(map.stats().capacity() <= 4L * count, quality + " " + map.stats().capacity());
      if (map instanceof SwissMap<?, ?> swiss) {
        assertTrue(swiss.tables().stream().allMatch(table -> 1 << table.depth <= count));
      }
      map.keySet().removeIf(key -> key % 2 == 0);
      assertEquals(count / 2, map.size());
      Invariants.check(map);
    }
  }

  static Stream<List<?>> floods() {
    List<String> sameFnv1a = Fixtures.sameFnv1a(MANY);
    List<Long> sameHalves = IntStream.range(0, MANY).mapToObj(i -> ((long) i << 32) | i).toList();
    return Stream.of(
        Fixtures.sameStringHash(MANY),
        sameFnv1a.stream().map(new Interner()::intern).toList(),
        sameHalves,
        sameHalves.stream().map(Double::longBitsToDouble).toList(),
        sameHalves.stream().map(bits -> new UUID(bits, bits)).toList());
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("floods")
  void keysWithOneHashCodeBringInAKeyedHash(List<?> keys) {
    assertEquals(1, keys.stream().map(Object::hashCode).distinct().count());
    for (Variant variant : Variant.values()) {
      OpenMap<Object, Object> map = variant.newMap();
      map.put(variant, "another type of key");
      keys.forEach(key -> map.put(key, key));
      assertEquals(MANY + 1, map.size());
      assertTrue(keys.stream().allMatch(key -> map.get(key) == key));
      assertEquals("another type of key", map.get(variant));
      assertTrue(map.stats().keyedHash());
      assertShortProbes(map);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFloodOfTextKeysCostsFewComparisonsInAll(Variant variant) {
    OpenSet<CountedText> set = variant.setOf(List.of());
    comparisons = 0;
    Fixtures.sameStringHash(MANY).forEach(text -> set.add(new CountedText(text)));
    assertEquals(MANY, set.size());
    assertTrue(comparisons < 10L * MANY, comparisons + " comparisons");
  }

  @ParameterizedTest
  @EnumSource
  void ordinaryKeysKeepTheQuickHash(Variant variant) {
    OpenMap<String, Integer> map = variant.newMap();
    IntStream.range(0, 300_000).forEach(i -> map.put("key" + i, i));
    assertFalse(map.stats().keyedHash());
  }

  @ParameterizedTest
  @EnumSource
  void iteratorRemoveVisitsEachEntryOnceWhereARunWraps(Variant variant) {
    int count = 11;
    for (int removed = 0; removed < 1 << count; removed++) {
      // Every key's home is one of the last three slots, in the last group.
      OpenMap<Integer, Integer> map =
          Fixtures.fill(variant.newMap(key -> -1 - key.hashCode() % 3), 0, count);
      var visited = new ArrayList<Integer>();
      for (Iterator<Integer> keys = map.keySet().iterator(); keys.hasNext(); ) {
        int key = keys.next();
        visited.add(key);
        if (((removed >> key) & 1) == 1) {
          keys.remove();
        }
      }
      Collections.sort(visited);
      assertEquals(Fixtures.range(0, count), visited);
      assertEquals(count - Integer.bitCount(removed), map.size());
      Invariants.check(map);
    }
  }

  @ParameterizedTest
  @EnumSource
  void iteratorRemoveVisitsEachEntryOnceThroughACleanUp(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 10_000);
    var visited = new ArrayList<Integer>();
    map.keySet().removeIf(key -> visited.add(key) && key % 100 != 0);
    Collections.sort(visited);
    assertEquals(Fixtures.range(0, 10_000), visited);
    assertEquals(100, map.size());
    Invariants.check(map);
  }
}
