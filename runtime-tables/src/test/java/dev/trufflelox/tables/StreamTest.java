package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Spliterator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Streams follow the rules for change during iteration. */
class StreamTest {
  /** Each view of a new map of ten entries, and a set of ten. */
  private static List<Collection<?>> sources(Variant variant) {
    Supplier<OpenMap<Integer, Integer>> map = () -> Fixtures.fill(variant.newMap(), 0, 10);
    return List.of(
        map.get().keySet(),
        map.get().values(),
        map.get().entrySet(),
        variant.setOf(Fixtures.range(0, 10)));
  }

  @SuppressWarnings("ModifySourceCollectionInStream") // That is what is tested.
  private static <T> List<T> clearingAtTheFirst(Collection<T> source) {
    return source.stream().peek(element -> source.clear()).toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"SWISS", "ORDERED"})
  void aStreamMayEndEarly(Variant variant) {
    for (Collection<?> source : sources(variant)) {
      assertFalse(source.spliterator().hasCharacteristics(Spliterator.SIZED));
      assertEquals(1, clearingAtTheFirst(source).size());
    }
  }

  @ParameterizedTest
  @EnumSource(names = "ORDERED")
  void aStreamMayRunLonger(Variant variant) {
    OpenMap<Integer, Integer> map = Fixtures.fill(variant.newMap(), 0, 10);
    List<Integer> seen = map.keySet().stream().peek(key -> map.put(key % 10 + 10, 0)).toList();
    assertEquals(Fixtures.range(0, 20), seen);
  }

  @ParameterizedTest
  @EnumSource(names = {"LINEAR", "ROBIN_HOOD"})
  void theOthersFailFast(Variant variant) {
    for (Collection<?> source : sources(variant)) {
      assertThrows(ConcurrentModificationException.class, () -> clearingAtTheFirst(source));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aStreamSeesTheMapAsItIsWhenItRuns(Variant variant) {
    OpenMap<Integer, Integer> map = variant.newMap();
    Stream<Integer> keys = map.keySet().parallelStream();
    Fixtures.fill(map, 0, 5000);
    assertEquals(Fixtures.range(0, 5000), keys.sorted().toList());
  }
}
