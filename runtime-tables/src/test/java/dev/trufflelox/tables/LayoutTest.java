package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which slot each key takes. */
class LayoutTest {
  private static final Map<String, Integer> HOMES = Map.of("z", 2, "a", 2, "b", 4, "c", 4, "d", 3);

  private static OpenMap<String, String> put(OpenMap<String, String> map, String keys) {
    Pattern.compile(" ").splitAsStream(keys).forEach(key -> map.put(key, key));
    return map;
  }

  private static String layout(OpenMap<?, ?> map) {
    return map.slots().stream()
        .map(key -> Objects.toString(key, "-"))
        .collect(Collectors.joining(" "));
  }

  private static OpenMap<String, String> withHomes(Variant variant, String keys) {
    return put(variant.newMap(key -> HOMES.getOrDefault(key.toString(), 2)), keys);
  }

  private static OpenMap<String, String> theBooksExample() {
    return put(Variant.LINEAR.newMap(key -> Fnv1a.hash((String) key)), "x y vx vy mass health");
  }

  @Test
  void linearFollowsTheBook() {
    OpenMap<String, String> map = theBooksExample();
    assertEquals("vy mass health vx y - - x", layout(map));
    assertEquals(0.75, map.stats().load());
  }

  @Test
  void linearCapacityIsZeroThenEightThenDoubles() {
    OpenMap<Integer, Integer> map = Variant.LINEAR.newMap();
    var capacities = new ArrayList<Long>();
    for (int size : List.of(0, 1, 6, 7, 12, 13, 24, 25)) {
      capacities.add(Fixtures.fill(map, 0, size).stats().capacity());
    }
    assertEquals(List.of(0L, 8L, 8L, 16L, 16L, 32L, 32L, 64L), capacities);
  }

  @Test
  void linearReusesTheFirstTombstone() {
    OpenMap<String, String> map = withHomes(Variant.LINEAR, "a z p q");
    map.remove("p");
    map.remove("z");
    assertEquals(2, map.stats().tombstones());
    assertEquals("q", map.get("q"));
    assertEquals("- - a r - q - -", layout(put(map, "r")));
    assertEquals(1, map.stats().tombstones());
  }

  @Test
  void linearCountsTombstonesInItsLoadAndDropsThemInARebuild() {
    OpenMap<Integer, Integer> map = Fixtures.fill(Variant.LINEAR.newMap(Object::hashCode), 0, 6);
    map.keySet().retainAll(Set.of(0));
    assertEquals(5, map.stats().tombstones());
    map.put(6, 6);
    assertEquals("0 - - - - - 6 -", layout(map));
    assertEquals(0, map.stats().tombstones());
  }

  @Test
  void linearBulkCopyKeepsTheLayoutAndSharesNothing() {
    OpenMap<String, String> parent = theBooksExample();
    var child = new LinearMap<>(parent);
    assertEquals(layout(parent), layout(child));
    child.put("x", "overridden");
    child.remove("y");
    assertEquals(theBooksExample(), parent);
  }

  @Test
  void robinHoodGivesTiesToTheMover() {
    OpenMap<String, String> map = withHomes(Variant.ROBIN_HOOD, "a z c b");
    assertEquals("- - z a b c - -", layout(map));
    assertEquals("- - z a d b c -", layout(put(map, "d")));
    assertEquals(new TableStats(5, 8, 0, List.of(1, 3, 1), false), map.stats());
    assertEquals(1.0, map.stats().meanProbe());
    assertEquals(2, map.stats().longestProbe());
  }

  @Test
  void robinHoodShiftsBackOnDeletion() {
    OpenMap<String, String> map = withHomes(Variant.ROBIN_HOOD, "a z c b d");
    map.remove("z");
    assertEquals("- - a d b c - -", layout(map));
    map.remove("a");
    assertEquals("- - - d b c - -", layout(map));
  }

  @Test
  void robinHoodComparesHashesBeforeKeys() {
    record NeverCompared(int hash) {
      @Override
      public boolean equals(Object other) {
        throw new AssertionError("compared " + this + " with " + other);
      }

      @Override
      public int hashCode() {
        return hash;
      }
    }
    OpenMap<NeverCompared, Integer> map = Variant.ROBIN_HOOD.newMap(Object::hashCode);
    IntStream.range(0, 6).forEach(i -> map.put(new NeverCompared(8 * i), i));
    assertNull(map.get(new NeverCompared(48)));
  }

  @ParameterizedTest
  @EnumSource(names = {"SWISS", "ORDERED"})
  void eightEntriesAreOneGroup(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 8);
    assertEquals(new TableStats(8, 8, 0, List.of(8), false), map.stats());
    assertNull(map.get(8));
    assertEquals(16, Fixtures.fill(map, 8, 14).stats().capacity());
    assertEquals(32, Fixtures.fill(map, 14, 15).stats().capacity());
  }

  @Test
  void swissTakesTheGroupFromH1AndTheControlByteFromH2() {
    var map = new SwissMap<Integer, Integer>(14);
    map.fixHash(Object::hashCode, 0);
    List.of(0x05, 0x86, 0x107).forEach(key -> map.put(key, key));
    assertEquals("5 263 - - - - - - 134 - - - - - - -", layout(map));
    long[] control = map.tables().get(0).control;
    assertEquals(List.of(0x8785L, 0x86L), List.of(control[0], control[1]));
  }

  @ParameterizedTest
  @EnumSource(names = {"SWISS", "ORDERED"})
  void aDeletionLeavesATombstoneOnlyInAFullGroup(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(key -> 0), 0, 10);
    assertEquals("0 1 2 3 4 5 6 7 8 9 - - - - - -", layout(map));
    map.remove(9);
    assertEquals(0, map.stats().tombstones());
    map.remove(3);
    assertEquals(1, map.stats().tombstones());
    assertEquals(8, map.get(8));
  }

  @Test
  void swissDropsTombstonesThatNoKeyLiesBeyond() {
    OpenMap<Integer, Integer> map = Fixtures.fill(Variant.SWISS.newMap(key -> 0), 0, 9);
    map.remove(3);
    assertEquals(1, map.stats().tombstones());
    map.remove(8);
    assertEquals(0, map.stats().tombstones());
  }

  @Test
  void swissSplitsAFullTableByTheTopBit() {
    var map = (SwissMap<Integer, Integer>) Variant.SWISS.<Integer, Integer>newMap();
    assertEquals(1, Fixtures.fill(map, 0, 896).tables().size());
    assertEquals(2, Fixtures.fill(map, 896, 897).tables().size());
    assertEquals(2048, map.stats().capacity());
    Invariants.check(map);
  }
}
