package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GrowthTest {
  /** A Swiss map keeps no hashes, so it hashes each key that it moves. */
  @Test
  void noInsertionMovesMoreThan1024EntriesOnTheWayToTenMillion() {
    int[] hashed = {0};
    Hasher counting =
        key -> {
          hashed[0]++;
          return Keys.spread(key.hashCode());
        };
    OpenMap<Integer, Object> map = Variant.SWISS.newMap(counting);
    int mostMoved = 0;
    for (int key = 0; key < 10_000_000; key++) {
      hashed[0] = 0;
      map.put(key, null);
      mostMoved = Math.max(mostMoved, hashed[0] - 1);
    }
    assertEquals(10_000_000, map.size());
    assertEquals(896, mostMoved);
    assertTrue(((SwissMap<?, ?>) map).tables().stream().allMatch(t -> t.slotCount() == 1024));
  }

  @ParameterizedTest
  @EnumSource
  void aPresizedMapDoesNotGrow(Variant variant) {
    for (int size : List.of(1, 6, 7, 8, 9, 14, 15, 896, 897, 5000, 50_000)) {
      OpenMap<Integer, Integer> map = variant.newMapFor(size);
      long capacity = map.stats().capacity();
      assertEquals(capacity, Fixtures.fill(map, 0, size).stats().capacity(), "for " + size);
      assertTrue(capacity <= Math.max(8, 3 * size));
    }
  }

  @ParameterizedTest
  @EnumSource
  void newAndClearedMapsHaveNoSlots(Variant variant) {
    var none = new TableStats(0, 0, 0, List.of(), false);
    OpenMap<Integer, Integer> map = variant.newMap();
    assertEquals(none, map.stats());
    Fixtures.fill(map, 0, 2000).clear();
    assertEquals(none, map.stats());
  }

  @ParameterizedTest
  @EnumSource
  void anImpossibleExpectedSizeIsRefused(Variant variant) {
    assertThrows(IllegalArgumentException.class, () -> variant.newMapFor(-1));
    assertThrows(IllegalArgumentException.class, () -> variant.newMapFor(Integer.MAX_VALUE));
  }

  @ParameterizedTest
  @EnumSource
  void aSetGrowsAndShrinksAsItsMapDoes(Variant variant) {
    OpenSet<Integer> set = variant.setOf(List.of());
    var model = new HashSet<Integer>();
    var random = new Random(1);
    for (int i = 0; i < 100_000; i++) {
      int key = random.nextInt(5000);
      if (random.nextInt(100_000) < i) {
        assertEquals(model.remove(key), set.remove(key));
      } else {
        assertEquals(model.add(key), set.add(key));
      }
    }
    assertEquals(model, set);
    assertEquals(model.size(), set.stats().size());
  }

  @ParameterizedTest
  @EnumSource
  void aFunctionThatChangesTheMapIsCaught(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 5);
    Supplier<Integer> grow = () -> Fixtures.fill(map, 0, 2 * map.size()).size();
    var failure = ConcurrentModificationException.class;
    assertThrows(failure, () -> map.computeIfAbsent(-1, key -> grow.get()));
    assertThrows(failure, () -> map.compute(1, (key, old) -> grow.get()));
    assertThrows(failure, () -> map.merge(2, 0, (old, value) -> grow.get()));
    assertEquals(Fixtures.fill(new HashMap<>(), 0, 40), map);
  }
}
