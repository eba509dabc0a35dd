package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Swiss maps that are large enough for their tables to share arrays. */
class PagesTest {
  /** A map with room for so many has 64 tables. */
  private static final int ROOM = 40_000;

  /** The top bits of every hash in the last of them. */
  private static final int LAST_TABLE = 63 << 26;

  private static SwissTable lastTable(SwissMap<?, ?> map) {
    return map.tables().get(map.tables().size() - 1);
  }

  /** Also that the arrays keep nothing alive outside the tables. */
  private static void check(SwissMap<Integer, Integer> map) {
    Invariants.check(map);
    long filledCells =
        map.tables().stream()
            .map(table -> table.cells)
            .distinct()
            .flatMap(Arrays::stream)
            .filter(Objects::nonNull)
            .count();
    assertEquals(2L * map.size(), filledCells);
  }

  /** The low 14 bits of a key are those of its hash, which is always in the last table. */
  private static SwissMap<Integer, Integer> crowdingTheLastTable() {
    var map = new SwissMap<Integer, Integer>(ROOM);
    map.fixHash(key -> LAST_TABLE | (key.hashCode() & 0x3fff), 0);
    assertTrue(lastTable(map).sharesArrays());
    return map;
  }

  /** Stops a pass halfway for a change that adds and removes only keys it has no need to see. */
  private static void assertAPassOutlasts(
      SwissMap<Integer, Integer> map, Consumer<Map<Integer, Integer>> change) {
    var due = new HashSet<>(map.keySet());
    var seen = new HashSet<Integer>();
    Cursor<Integer, Integer> cursor = map.cursor();
    while (seen.size() < due.size() / 2 && cursor.advance()) {
      seen.add(cursor.key());
    }
    change.accept(map);
    while (cursor.advance()) {
      assertTrue(seen.add(cursor.key()), "visited twice");
      assertEquals(map.get(cursor.key()), cursor.value());
    }
    due.retainAll(map.keySet());
    assertTrue(seen.containsAll(due));
    check(map);
  }

  @Test
  void aLargeMapAndSetFollowTheModel() {
    var map = (SwissMap<Integer, Integer>) Variant.SWISS.<Integer, Integer>newMap();
    OpenSet<Integer> set = Variant.SWISS.setOf(List.of());
    var model = new HashMap<Integer, Integer>();
    var random = new Random(1);
    for (int step = 1; step <= 400_000; step++) {
      int key = random.nextInt(1 + step / 2);
      if (random.nextInt(4) == 0) {
        assertEquals(model.containsKey(key), set.remove(key));
        assertEquals(model.remove(key), map.remove(key));
      } else {
        assertEquals(!model.containsKey(key), set.add(key));
        assertEquals(model.put(key, step), map.put(key, step));
      }
      if (step % 100_000 == 0) {
        assertEquals(model, map);
        assertEquals(model.keySet(), set);
        check(map);
      }
    }
  }

  @Test
  void aPassOutlastsSplitsThatReuseItsRange() {
    var map =
        Fixtures.fill(
            (SwissMap<Integer, Integer>) Variant.SWISS.<Integer, Integer>newMap(), 0, ROOM);
    assertAPassOutlasts(
        map,
        changed -> {
          Fixtures.fill(changed, ROOM, 4 * ROOM);
          changed.keySet().removeIf(key -> key % 3 == 0);
          changed.replaceAll((key, value) -> -key);
        });
  }

  @Test
  void aTableThatNoSplitCanDivideLeavesItsPage() {
    var map = Fixtures.fill(crowdingTheLastTable(), 0, 800);
    assertAPassOutlasts(map, changed -> Fixtures.fill(changed, 800, 3000));
    assertFalse(lastTable(map).sharesArrays());
    assertEquals(Fixtures.fill(new HashMap<>(), 0, 3000), map);
  }

  @Test
  void aTableOfTombstonesIsRebuiltInItsRange() {
    var map = crowdingTheLastTable();
    // These have one first group, so removing all but the last leaves only tombstones.
    Fixtures.range(0, 800).forEach(i -> map.put(i << 14, i));
    map.keySet().removeIf(key -> key >>> 14 < 700);
    SwissTable before = lastTable(map);
    assertEquals(700, map.stats().tombstones());
    assertAPassOutlasts(
        map, changed -> Fixtures.range(1, 550).forEach(i -> changed.put(i * 29, i)));
    assertNotSame(before, lastTable(map));
    assertTrue(lastTable(map).sharesArrays());
    assertEquals(0, map.stats().tombstones());
    assertNull(map.get(0));
  }

  @Test
  void pagesHaveLittleUnusedRoom() {
    var map = (SwissMap<Integer, Integer>) Variant.SWISS.<Integer, Integer>newMap();
    for (int size = 2000; size <= 300_000; size += 2000) {
      List<SwissTable> tables = Fixtures.fill(map, map.size(), size).tables();
      long groups =
          tables.stream().map(table -> table.control).distinct().mapToLong(c -> c.length).sum();
      assertTrue(groups <= 17L * tables.size() * SwissTable.MAX_GROUPS / 16, "at " + size);
    }
  }
}
