package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules for changing a map during a pass over it. */
class IterationTest {
  private static <K> List<K> rest(Cursor<K, ?> cursor) {
    var keys = new ArrayList<K>();
    while (cursor.advance()) {
      keys.add(cursor.key());
    }
    return keys;
  }

  private static <K> K step(Cursor<K, ?> cursor) {
    assertTrue(cursor.advance());
    return cursor.key();
  }

  @ParameterizedTest
  @EnumSource(names = {"SWISS", "ORDERED"})
  void everyOldEntryAppearsOnceWhateverGrowsOrSplits(Variant variant) {
    for (int size : List.of(5, 800, 5000)) {
      OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, size);
      var visited = new ArrayList<Integer>();
      for (int key : map.keySet()) {
        visited.add(key);
        if (map.size() < 10 * size) {
          Fixtures.fill(map, map.size(), map.size() + 20);
        }
      }
      assertEquals(visited.size(), Set.copyOf(visited).size());
      assertEquals(size, visited.stream().filter(key -> key < size).count());
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SWISS", "ORDERED"})
  void removalsAndUpdatesShowAfterGrowth(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 2000);
    Cursor<Integer, Integer> cursor = map.cursor();
    int first = step(cursor);
    Fixtures.fill(map, 2000, 20_000);
    map.keySet().removeIf(key -> key % 2 == 1 || key >= 2000 || key == first);
    map.replaceAll((key, value) -> -key);
    var seen = new HashMap<Integer, Integer>();
    while (cursor.advance()) {
      assertNull(seen.put(cursor.key(), cursor.value()));
    }
    assertEquals(map, seen);
  }

  @ParameterizedTest
  @EnumSource(names = {"SWISS", "ORDERED"})
  void nothingOldAppearsAfterClear(Variant variant) {
    for (int size : List.of(5, 5000)) {
      OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, size);
      Cursor<Integer, Integer> cursor = map.cursor();
      step(cursor);
      map.clear();
      Fixtures.fill(map, size, 2 * size);
      List<Integer> added = Fixtures.range(size, 2 * size);
      assertEquals(variant == Variant.ORDERED ? added : List.of(), rest(cursor));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"SWISS", "ORDERED"})
  void aPassOutlastsTheChangeToAKeyedHash(Variant variant) {
    OpenMap<Object, Object> map = variant.newMap();
    Fixtures.range(0, 3000).forEach(key -> map.put(key, key));
    Cursor<Object, Object> cursor = map.cursor();
    var visited = new ArrayList<>(List.of(step(cursor)));
    Fixtures.sameStringHash(100).forEach(key -> map.put(key, key));
    assertTrue(map.stats().keyedHash());
    visited.addAll(rest(cursor));
    visited.removeIf(String.class::isInstance);
    assertEquals(Fixtures.range(0, 3000), visited.stream().sorted().toList());
  }

  @ParameterizedTest
  @EnumSource(names = {"SWISS", "ORDERED"})
  void anEntryRemovedAfterHasNextDoesNotAppear(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 2);
    List<Integer> order = List.copyOf(map.keySet());
    Iterator<Integer> keys = map.keySet().iterator();
    assertTrue(keys.hasNext());
    map.remove(order.get(0));
    assertEquals(order.get(1), keys.next());
    assertThrows(NoSuchElementException.class, keys::next);
  }

  @Test
  void orderedCursorsEachKeepTheirPlaceThroughCompactions() {
    OpenMap<Integer, Integer> map = Fixtures.fill(Variant.ORDERED.newMap(), 0, 100);
    Cursor<Integer, Integer> unstarted = map.cursor();
    Cursor<Integer, Integer> halfway = map.cursor();
    Cursor<Integer, Integer> finished = map.cursor();
    IntStream.range(0, 50).forEach(i -> step(halfway));
    assertEquals(100, rest(finished).size());
    map.keySet().retainAll(Set.of(10, 48, 50, 99));
    for (int key = 100; key < 10_000; key++) {
      map.put(key, key);
      map.remove(key);
    }
    map.put(0, 0);
    assertEquals(List.of(10, 48, 50, 99, 0), rest(unstarted));
    assertEquals(List.of(50, 99, 0), rest(halfway));
    assertEquals(List.of(0), rest(finished));
  }

  @Test
  void anOrderedMapServesAsAQueueAndShrinksAsItEmpties() {
    OpenMap<Integer, Integer> map = Fixtures.fill(Variant.ORDERED.newMap(), 0, 300_000);
    for (int expected = 0; expected < 300_000; expected++) {
      assertEquals(expected, map.remove(step(map.cursor())));
    }
    assertTrue(map.stats().capacity() <= 1024, map.stats().toString());
  }

  @ParameterizedTest
  @EnumSource(names = {"LINEAR", "ROBIN_HOOD"})
  void theOthersFailFast(Variant variant) {
    List<Consumer<Map<Integer, Integer>>> changes =
        List.of(map -> map.put(-1, 0), map -> map.remove(1), Map::clear);
    for (Consumer<Map<Integer, Integer>> change : changes) {
      OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 3);
      Iterator<Integer> keys = map.keySet().iterator();
      map.put(keys.next(), 7);
      keys.next();
      change.accept(map);
      assertThrows(ConcurrentModificationException.class, keys::next);
      assertThrows(ConcurrentModificationException.class, keys::remove);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aCursorAllocatesNothingAsItMoves(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 10_000);
    Runnable pass =
        () -> {
          for (Cursor<Integer, Integer> cursor = map.cursor(); cursor.advance(); ) {
            assertEquals(cursor.key(), cursor.value());
          }
        };
    assertTrue(Fixtures.bytesAllocatedBy(pass) <= 128);
  }

  @ParameterizedTest
  @EnumSource
  void aCursorHasNoEntryBeforeItMovesOrAfterItRemoves(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 1);
    Cursor<Integer, Integer> cursor = map.cursor();
    assertThrows(IllegalStateException.class, cursor::key);
    assertEquals(0, step(cursor));
    cursor.remove();
    assertThrows(IllegalStateException.class, cursor::value);
    assertEquals(Map.of(), map);
  }
}
