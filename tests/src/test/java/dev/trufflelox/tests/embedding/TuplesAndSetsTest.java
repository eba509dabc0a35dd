package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How tuples, sets, heaps and ranges look to the host. */
class TuplesAndSetsTest extends EmbeddedLox {
  @Test
  void aTupleIsAReadOnlyArray() {
    Value tuple = eval("(1, \"a\");");
    assertEquals("tuple", tuple.getMetaObject().getMetaSimpleName());
    assertEquals(List.of(1, "a"), assertInstanceOf(List.class, tuple.as(Object.class)));
    assertThrows(UnsupportedOperationException.class, () -> tuple.setArrayElement(0, 2));
    assertThrows(ArrayIndexOutOfBoundsException.class, () -> tuple.getArrayElement(2));
    assertShows("[1, 2]", "javaType(\"java.util.ArrayList\")((1, 2))");
  }

  @Test
  void aTupleFromTheHostIsStillAKey() {
    Value map = eval("[(1, 2): 3];");
    assertEquals(3, map.getHashValue(eval("(1, 2);")).asInt());
    assertEquals("(1, 2)", map.getHashKeysIterator().getIteratorNextElement().toString());
    assertFalse(map.hasHashEntry(eval("(1, 0 / 0);")));
  }

  @Test
  void aForeignElementIsEqualToWhatItStandsFor() {
    bind("two", new BigDecimal("2.0"));
    bind("half", new BigDecimal("0.5"));
    bind("monday", DayOfWeek.MONDAY);
    eval("var own = [(1, 2), (1, 0.5), (\"MONDAY\", 1), (1, (2, 2)), (nil, (1, 2, \"MONDAY\"))];");
    eval(
        "var foreign = [(1, two), (1, half), (monday, 1), (1, (two, 2)), (nil, (1, two, monday))];");
    assertShows("[true, true]", "[own.all(Set(foreign).has), foreign.all(Set(own).has)]");
    assertShows("5", "Set(own).union(foreign).length");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Set([0, 1, 0])", "range(2)", "heap"})
  void theOthersAreIterables(String expression) {
    eval("var heap = Heap(); heap.push(1); heap.push(0);");
    Value value = eval(expression + ";");
    List<Object> elements = new ArrayList<>();
    for (Object element : assertInstanceOf(Iterable.class, value.as(Object.class))) {
      elements.add(element);
    }
    assertEquals(List.of(0, 1), elements);
    assertEquals(2, value.getMember("length").asInt());
  }

  @Test
  void aSetGoesToAnIterableParameterAndComesBackItself() {
    assertShows("a+b", "javaType(\"java.lang.String\").join(\"+\", Set(\"ab\"))");
    Value set = eval("var set = Set(); set;");
    assertTrue(set.invokeMember("add", 1).asBoolean());
    bind("returned", set);
    assertShows("[true, Set([1])]", "[returned == set, set]");
  }

  @Test
  void aSetIsRefusedWhereJavaNeedsACollection() {
    String message = failure("javaType(\"java.util.ArrayList\")(Set([1]));").getMessage();
    assertTrue(message.contains("to Java type 'java.util.Collection'"), message);
  }
}
