package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keys that share a hash code, and that only their order can tell apart. */
class CollidingKeysTest {
  private static final int MANY = 30_000;

  /** A red-black tree is at most 2 log n deep, and a few calls of {@code equals} follow. */
  private static final int DESCENT = 2 * 15 + 5;

  /** The calls of {@code equals} and {@code compareTo}. */
  private static long comparisons;

  /** Equal to any other with its id, whatever their classes. */
  private static class Plain {
    final int id;
    final int hashCode;

    Plain(int id, int hashCode) {
      this.id = id;
      this.hashCode = hashCode;
    }

    @Override
    public final boolean equals(Object other) {
      comparisons++;
      return other instanceof Plain that && id == that.id;
    }

    @Override
    public final int hashCode() {
      return hashCode;
    }
  }

  private static class Ranked extends Plain implements Comparable<Ranked> {
    Ranked(int id) {
      this(id, 0);
    }

    Ranked(int id, int hashCode) {
      super(id, hashCode);
    }

    @Override
    public int compareTo(Ranked other) {
      comparisons++;
      return Integer.compare(id, other.id);
    }
  }

  /** Ties with three that it does not equal, as 2.0 does with 2.00 among decimals. */
  private static final class Coarse extends Plain implements Comparable<Coarse> {
    Coarse(int id) {
      super(id, 0);
    }

    @Override
    public int compareTo(Coarse other) {
      comparisons++;
      return Integer.compare(id / 4, other.id / 4);
    }
  }

  /** Two of these can't be compared if they have one {@code first} and unlike seconds. */
  private record Pair<T extends Comparable<T>>(int first, T second) implements Comparable<Pair<T>> {
    @Override
    public int compareTo(Pair<T> other) {
      return first != other.first
          ? Integer.compare(first, other.first)
          : second.compareTo(other.second);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Pair<?> that && first == that.first && second.equals(that.second);
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  private static void assertLogarithmic(int descentsEach, IntConsumer operation) {
    comparisons = 0;
    IntStream.range(0, MANY).forEach(operation);
    assertTrue(
        comparisons <= (long) descentsEach * MANY * DESCENT, comparisons / MANY + " for each");
  }

  private static List<IntFunction<Plain>> floods() {
    return List.of(
        Ranked::new,
        Coarse::new,
        id -> id % 2 == 0 ? new Ranked(id) : new Ranked(id) {},
        id -> new Ranked(id, id % 100));
  }

  @ParameterizedTest
  @EnumSource
  void everyOperationOfAMapIsLogarithmic(Variant variant) {
    for (IntFunction<Plain> key : floods()) {
      OpenMap<Plain, Integer> map = variant.newMap();
      assertLogarithmic(4, id -> assertNull(map.put(key.apply(id), id)));
      assertLogarithmic(1, id -> assertEquals(id, map.get(key.apply(id))));
      assertLogarithmic(1, id -> assertNull(map.get(key.apply(MANY + id))));
      Cursor<Plain, Integer> cursor = map.cursor();
      assertLogarithmic(0, id -> assertTrue(cursor.advance()));
      assertLogarithmic(3, id -> assertEquals(id, map.remove(key.apply(id))));
      assertEquals(0, map.size());
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyOperationOfASetIsLogarithmic(Variant variant) {
    OpenSet<Ranked> set = variant.setOf(List.of());
    assertLogarithmic(4, id -> assertTrue(set.add(new Ranked(id))));
    assertLogarithmic(1, id -> assertTrue(set.contains(new Ranked(id))));
    var elements = set.iterator();
    assertLogarithmic(
        3,
        id -> {
          elements.next();
          elements.remove();
        });
    assertEquals(Set.of(), set);
  }

  @ParameterizedTest
  @EnumSource(names = {"SWISS", "ORDERED"})
  void aPassOutlastsAFloodAndStaysLogarithmic(Variant variant) {
    for (int before : List.of(6, MANY)) {
      OpenMap<Ranked, Integer> map = variant.newMap();
      IntStream.range(0, before).forEach(id -> map.put(new Ranked(id), id));
      Cursor<Ranked, Integer> cursor = map.cursor();
      IntStream.range(before, before + MANY).forEach(id -> map.put(new Ranked(id), id));
      map.keySet().removeIf(key -> key.id % 2 == 1);
      map.replaceAll((key, value) -> -value);
      var visited = new HashSet<Integer>();
      comparisons = 0;
      while (cursor.advance()) {
        assertTrue(cursor.key().id % 2 == 0 && visited.add(cursor.key().id));
        assertEquals(-cursor.key().id, cursor.value());
      }
      assertEquals(before / 2, visited.stream().filter(id -> id < before).count());
      assertTrue(comparisons <= 3L * MANY * DESCENT, comparisons + " comparisons");
    }
  }

  @ParameterizedTest
  @EnumSource
  void keysOfManyKindsWithOneHashCodeFollowTheModel(Variant variant) {
    var random = new Random(1);
    OpenMap<Object, Integer> map = variant.newMap();
    // By a name for each key, since HashMap itself can lose an equal key of another class.
    var model = new HashMap<String, Integer>();
    for (int step = 0; step < 20_000; step++) {
      int id = random.nextInt(100);
      Object key =
          switch (random.nextInt(6)) {
            case 0 -> new Plain(id, 0);
            case 1 -> new Ranked(id);
            case 2 -> new Coarse(id);
            case 3 -> new Pair<>(id / 10, id);
            case 4 -> new Pair<>(id / 10, "#" + id);
            default -> ((long) id << 32) | id;
          };
      String name = key instanceof Plain ? "plain " + id : key.toString();
      assertEquals(model.get(name), map.get(key));
      // Phases of growth and of decline, in which the table is rebuilt and the tree emptied.
      if (random.nextInt(100) < (step / 2500 % 2 == 0 ? 20 : 99)) {
        assertEquals(model.remove(name), map.remove(key));
      } else {
        assertEquals(model.put(name, step), map.put(key, step));
      }
      if (step % 500 == 0) {
        assertEquals(model.size(), map.size());
        assertTrue(map.keySet().stream().allMatch(map::containsKey));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aCopyOfAFloodedMapSharesNothing(Variant variant) {
    OpenMap<Ranked, Integer> source = variant.newMap();
    IntStream.range(0, 80).forEach(id -> source.put(new Ranked(id), id));
    OpenMap<Ranked, Integer> copy = variant.copyOf(source);
    source.keySet().removeIf(key -> true);
    IntStream.range(0, 80).forEach(id -> assertEquals(id, copy.get(new Ranked(id))));
  }

  @Test
  void aRemovedKeyIsNotKeptAlive() {
    var maps = new ArrayList<OpenMap<Coarse, Integer>>();
    var removed = new ArrayList<WeakReference<Coarse>>();
    for (Variant variant : Variant.values()) {
      OpenMap<Coarse, Integer> map = variant.newMap();
      IntStream.range(0, 200).forEach(id -> map.put(new Coarse(id), id));
      map.keySet().removeIf(key -> key.id % 8 != 3 && removed.add(new WeakReference<>(key)));
      maps.add(map);
    }
    System.gc();
    assertTrue(removed.stream().allMatch(key -> key.refersTo(null)));
    assertTrue(maps.stream().allMatch(map -> map.size() == 25));
  }

  @ParameterizedTest
  @EnumSource
  void keysWithTheirOwnHashCodesAreNeverOrdered(Variant variant) {
    OpenMap<Ranked, Integer> map = variant.newMap();
    comparisons = 0;
    IntStream.range(0, MANY).forEach(id -> map.put(new Ranked(id, id), id));
    assertFalse(map.stats().keyedHash());
    assertTrue(comparisons < 5 * MANY, comparisons + " comparisons");
  }
}
