package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.HostAccess.Export;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A list reaches Java as a list or not at all, though Truffle makes maps of values with members.
 */
public class ListConversionTest extends EmbeddedLox {
  public interface Settings {
    Map<String, Object> all();
  }

  public static final class Shelf {
    @Export public Map<String, Object> labels;

    @Export
    public String put(List<Object> items) {
      return "list " + items.size();
    }

    @Export
    public String put(Map<String, Object> items) {
      return "map " + new TreeMap<>(items);
    }

    @Export
    public String put(Runnable action) {
      return "function";
    }

    @Export
    public String add(Collection<Double> items) {
      return "collection " + new ArrayList<>(items);
    }

    @Export
    public String add(Map<String, Object> items) {
      return "map";
    }

    @Export
    public String walk(Iterable<String> items) {
      return "iterable " + String.join("", items);
    }

    @Export
    public String walk(String item) {
      return "string";
    }

    @Export
    public String scale(Collection<Double> items, float by) {
      return items.size() + " by " + by;
    }

    @Export
    public String scale(Map<String, Object> items, float by) {
      return "map";
    }

    @Export
    public String array(int[] items) {
      return "array " + items.length;
    }

    @Export
    public String array(Map<String, Object> items) {
      return "map";
    }

    @Export
    public String any(Object item) {
      return item instanceof List ? "object, a list" : "object";
    }

    @Export
    public String any(Map<String, Object> items) {
      return "map";
    }

    @Export
    public String both(List<Object> items, Map<String, Object> labels) {
      return "list, map";
    }

    @Export
    public String both(Map<String, Object> labels, List<Object> items) {
      return "map, list";
    }

    @Export
    public String many(List<?>... lists) {
      return lists.length + " lists";
    }

    @Export
    public String many(Map<?, ?>... maps) {
      return maps.length + " maps";
    }

    @Export
    public String grow(Value list) {
      list.invokeMember("push", 3);
      return "length " + list.getMember("length");
    }

    @Export
    public int onlyMap(Map<String, Object> items) {
      return items.size();
    }

    @Export
    public int onlyMaps(String name, Map<?, ?>... maps) {
      return maps.length;
    }

    @Export
    public int onlySet(Set<Object> items) {
      return items.size();
    }

    @Export
    public int onlyList(List<Object> items) {
      return items.size();
    }

    @Export
    public int onlyCollection(Collection<Object> items) {
      return items.size();
    }

    @Export
    public int rows(List<Map<String, Object>> rows) {
      return rows.get(0).size();
    }
  }

  private final Shelf shelf = new Shelf();

  @BeforeEach
  void bindShelf() {
    bind("shelf", shelf);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          put([1, 2])          | list 2
          put([])              | list 0
          put(["a": 1])        | map {a=1}
          put([:])             | map {}
          add([1, 2.5])        | collection [1.0, 2.5]
          add([:])             | map
          walk(["a", "b"])     | iterable ab
          scale([1], 0.1)      | 1 by 0.1
          array([1, 2])        | array 2
          any([1])             | object, a list
          any([:])             | map
          both([], [:])        | list, map
          both([:], [])        | map, list
          many([], [1])        | 2 lists
          many([:], [:], [:])  | 3 maps
          grow([1, 2])         | length 3
          onlyCollection([1])  | 1
          rows([["a": 1]])     | 1
          """)
  void aListPicksTheOverloadForLists(String call, String expected) {
    assertShows(expected, "shelf." + call);
    try (Context closed = Context.create("lox")) {
      closed.getBindings("lox").putMember("shelf", shelf);
      assertEquals(expected, closed.eval("lox", "str(shelf." + call + ");").asString());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shelf.onlyMap([1, 2])",
        "shelf.onlyMap([])",
        "shelf.onlyMap(clock)",
        "shelf.onlyMap(Error)",
        "shelf.onlyMaps(\"name\", [:], [1])",
        "shelf.onlySet([1])",
        "shelf.both([], [])",
        "shelf.onlyList([:])",
        "shelf.onlyList(Error(\"e\"))",
        "shelf.onlyCollection([1: 2])",
        "(shelf.onlyMap)([1])",
        "[[1]].map(shelf.onlyMap)",
        "javaType(\"java.util.HashMap\")([1, 2])",
        "javaType(\"java.util.HashMap\")().putAll([1, 2])"
      })
  void aValueOfAnotherKindIsAnError(String call) {
    String message = failure(call + ";").getMessage();
    assertTrue(message.startsWith("Wrong type of argument"), message);
  }

  @Test
  void oneCallSiteChoosesForEachValue() {
    eval("class Box { init() { this.a = 1; } } var values = [[1], [:], Box(), clock, [], [:]];");
    String expected = "list 1; map {}; map {a=1}; function; list 0; map {}";
    assertShows(expected, "values.map(fun (v) { return shelf.put(v); }).join(\"; \")");
    assertShows(expected, "values.map(shelf.put).join(\"; \")");
  }

  @Test
  void theJdkTakesAListAsACollection() {
    eval(
        """
        var xs = javaType("java.util.ArrayList")([1]);
        xs.addAll([2]);
        xs.addAll(0, [3]);
        [[4], [5]].map(xs.addAll);
        """);
    assertEquals(List.of(3, 1, 2, 4, 5), bindings().getMember("xs").asHostObject());
    assertShows("2", "javaType(\"java.util.HashSet\")([1, 1, 2]).size()");
    assertShows("2", "javaType(\"java.util.Collections\").max([1, 2])");
    assertShows("a-b", "javaType(\"java.lang.String\").join(\"-\", [\"a\", \"b\"])");
  }

  @Test
  void aFieldOrAnElementForAMapRefusesAList() {
    bind("maps", new Map<?, ?>[1]);
    assertTrue(failure("shelf.labels = [1];").getMessage().startsWith("Can't set property"));
    assertTrue(failure("maps[0] = [1];").getMessage().startsWith("Can't set an element"));
    assertNull(shelf.labels);
  }

  @Test
  void aNestedListIsNoMap() {
    assertTrue(failure("shelf.rows([[1]]);").asHostException() instanceof ClassCastException);
  }

  @Test
  void aResultIsNoMap() {
    Value list = eval("[1, 2];");
    assertThrows(ClassCastException.class, () -> list.as(Map.class));
    list.invokeMember("push", 3);
    assertThrows(ClassCastException.class, () -> list.as(Map.class));
    Settings settings = eval("fun () { return [1]; };").as(Settings.class);
    assertThrows(ClassCastException.class, settings::all);
  }

  @Test
  void theHostsOwnMappingOfAListStillApplies() {
    HostAccess access =
        HostAccess.newBuilder(HostAccess.EXPLICIT)
            .targetTypeMapping(List.class, Set.class, null, list -> Set.copyOf((List<?>) list))
            .build();
    try (Context mapping = Context.newBuilder("lox").allowHostAccess(access).build()) {
      mapping.getBindings("lox").putMember("shelf", shelf);
      assertEquals(2, mapping.eval("lox", "shelf.onlySet([1, 2, 1]);").asInt());
      assertThrows(PolyglotException.class, () -> mapping.eval("lox", "shelf.onlyMap([1]);"));
    }
  }
}
