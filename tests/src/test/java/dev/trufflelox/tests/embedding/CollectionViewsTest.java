package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.TypeLiteral;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** The {@code List} and {@code Map} views of Lox's collections, beside the JDK's collections. */
class CollectionViewsTest extends EmbeddedLox {
  @Override
  Context.Builder builder() {
    return Context.newBuilder("lox");
  }

  private Map<String, Double> newMapView() {
    return eval("var m = [\"a\": 1, \"b\": 2.5, \"c\": 3]; m;")
        .as(new TypeLiteral<Map<String, Double>>() {});
  }

  @Test
  void aListViewChangesAsAnArrayListDoes() {
    List<Consumer<List<Double>>> changes =
        List.of(
            xs -> xs.add(1, 9.0),
            xs -> xs.addAll(2, List.of(7.0, 8.0)),
            xs -> xs.remove(2.5),
            xs -> xs.removeIf(x -> x > 2),
            xs -> xs.retainAll(List.of(1.0)),
            xs -> xs.replaceAll(x -> x * 2),
            xs -> xs.sort(Comparator.naturalOrder()),
            xs -> xs.subList(1, 3).clear(),
            xs -> xs.listIterator(1).add(5.0),
            Collections::reverse,
            List::clear);
    for (Consumer<List<Double>> change : changes) {
      List<Double> expected = new ArrayList<>(List.of(3.0, 1.0, 2.5, 4.0));
      List<Double> view = eval("[3, 1, 2.5, 4];").as(new TypeLiteral<List<Double>>() {});
      change.accept(expected);
      change.accept(view);
      assertEquals(expected, new ArrayList<>(view));
    }
  }

  @Test
  void aMapViewChangesByKeyAsALinkedHashMapDoes() {
    List<Consumer<Map<String, Double>>> changes =
        List.of(
            m -> m.putAll(Map.of("d", 4.0)),
            m -> m.putIfAbsent("a", 9.0),
            m -> m.merge("a", 1.0, Double::sum),
            m -> m.compute("b", (key, value) -> null),
            m -> m.computeIfAbsent("z", key -> 0.5),
            m -> m.replace("c", 3.0, 4.0),
            m -> m.remove("a", 1.0),
            m -> m.forEach((key, value) -> m.put(key, value * 2)),
            m -> List.copyOf(m.keySet()).forEach(m::remove));
    for (Consumer<Map<String, Double>> change : changes) {
      Map<String, Double> view = newMapView();
      Map<String, Double> expected = new LinkedHashMap<>(view);
      change.accept(expected);
      change.accept(view);
      assertEquals(expected.toString(), new LinkedHashMap<>(view).toString());
    }
  }

  /** Truffle's own entry and iterator throw, without asking the language. */
  @Test
  void whatTruffleRefusesLeavesTheMapAsItWas() {
    List<Consumer<Map<String, Double>>> refused =
        List.of(
            m -> m.entrySet().iterator().next().setValue(0.0),
            m -> m.replaceAll((key, value) -> 0.0),
            m -> m.keySet().remove("a"),
            m -> m.values().removeIf(value -> true),
            Map::clear);
    for (Consumer<Map<String, Double>> change : refused) {
      assertThrows(UnsupportedOperationException.class, () -> change.accept(newMapView()));
      assertShows("[\"a\": 1, \"b\": 2.5, \"c\": 3]", "m");
    }
    Value.asValue(newMapView()).invokeMember("clear");
    assertShows("[:]", "m");
  }

  @Test
  void anEntryOfAValueWritesThrough() {
    Value entry = eval("var m = [\"a\": 1]; m;").getHashEntriesIterator().getIteratorNextElement();
    entry.setArrayElement(1, "one");
    assertEquals("one", entry.getArrayElement(1).asString());
    assertThrows(UnsupportedOperationException.class, () -> entry.setArrayElement(0, "b"));
    assertShows("[\"a\": \"one\"]", "m");
  }

  @Test
  void aMapMayLoseEntriesWhileJavaWalksIt() {
    Map<String, Double> view = newMapView();
    Iterator<Map.Entry<String, Double>> entries = view.entrySet().iterator();
    assertTrue(entries.hasNext());
    view.remove("a");
    assertEquals(1.0, entries.next().getValue());
    entries.forEachRemaining(entry -> view.remove(entry.getKey()));
    assertShows("[:]", "m");
  }
}
