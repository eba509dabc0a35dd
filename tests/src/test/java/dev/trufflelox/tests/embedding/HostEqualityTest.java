package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.junit.jupiter.api.Test;

/** What a Java object is equal to, under the default host access. */
class HostEqualityTest extends EmbeddedLox {
  private static final String COMPARISONS =
      """
      fun (a, b) {
        var removed = [a: 1];
        removed.remove(b);
        return [
          a == b, !(a != b), [a].contains(b), [nil, a].indexOf(b) == 1,
          [a: 1].has(b), ["k": 0, a: 1][b] == 1, [a: 1, b: 2].length == 1, removed.length == 0
        ];
      };
      """;

  private record Point(int x, int y) {}

  private enum Shift {
    MONDAY {
      @Override
      public String toString() {
        return "early";
      }
    },
    A_NAME_TOO_LONG_FOR_TWO_WORDS
  }

  private enum Rota {
    A_NAME_TOO_LONG_FOR_TWO_WORDS
  }

  @Override
  Context.Builder builder() {
    return Context.newBuilder("lox");
  }

  @Test
  void everyKindOfComparisonAgreesOnEveryPair() {
    List<Integer> list = new ArrayList<>(List.of(1));
    Map<Integer, Integer> map = new HashMap<>(Map.of(1, 2));
    List<List<Object>> groupsOfEquals =
        List.of(
            List.of(10, new BigDecimal("10.00"), BigDecimal.TEN, new BigDecimal("1E+1")),
            List.of(0.1, new BigDecimal("0.10")),
            List.of(0, -0.0, new BigDecimal("0.00")),
            List.of(2e23, new BigDecimal("2e23")),
            List.of(0.1 + 0.2, new BigDecimal("0.30000000000000004")),
            List.of(
                new BigDecimal("0.100000000000000001"), new BigDecimal("0.1000000000000000010")),
            List.of(new BigDecimal("1e400"), new BigDecimal("10e399")),
            List.of(new BigDecimal("1e-400")),
            List.of(Double.POSITIVE_INFINITY),
            List.of("10"),
            List.of("MONDAY", DayOfWeek.MONDAY),
            List.of("TUESDAY", DayOfWeek.TUESDAY),
            List.of("early"),
            List.of(LocalDate.of(2024, 2, 29), LocalDate.parse("2024-02-29")),
            List.of(LocalDate.of(2024, 3, 1)),
            List.of(new UUID(1, 2), new UUID(1, 2)),
            List.of(new Point(1, 2), new Point(1, 2)),
            List.of(new Point(2, 1)),
            List.of(Set.of(1), Set.of(1)),
            List.of(list, list),
            List.of(List.of(1)),
            List.of(map, map),
            List.of(Map.of(1, 2)),
            List.of(new int[] {1}),
            List.of(new Object()),
            List.of(ProxyObject.fromMap(Map.of())),
            List.of(true),
            List.of(eval("[1];")));
    Value compare = eval(COMPARISONS);
    for (int i = 0; i < groupsOfEquals.size(); i++) {
      for (int j = 0; j < groupsOfEquals.size(); j++) {
        assertAllGive(i == j, compare, groupsOfEquals.get(i), groupsOfEquals.get(j));
      }
    }
  }

  @Test
  void constantsOfTwoEnumsDifferThoughEachEqualsTheirName() {
    Value compare = eval(COMPARISONS);
    for (List<Enum<?>> namesakes :
        List.<List<Enum<?>>>of(
            List.of(DayOfWeek.MONDAY, Shift.MONDAY),
            List.of(Rota.A_NAME_TOO_LONG_FOR_TWO_WORDS, Shift.A_NAME_TOO_LONG_FOR_TWO_WORDS))) {
      Enum<?> one = namesakes.get(0);
      Enum<?> other = namesakes.get(1);
      assertAllGive(false, compare, List.of(one), List.of(other));
      assertAllGive(true, compare, List.of(one, one.name()), List.of(one, one.name()));
      assertAllGive(true, compare, List.of(other, one.name()), List.of(other, one.name()));

      bind("one", one);
      bind("other", other);
      eval("var m = [one: 1]; m[other] = 2; m[one] += 10; var both = m.values(); m.remove(one);");
      assertShows("[[11, 2], nil, 2]", "[both, m[one], m[other]]");
    }
  }

  private static void assertAllGive(
      boolean expected, Value compare, List<Object> lefts, List<Object> rights) {
    for (Object left : lefts) {
      for (Object right : rights) {
        for (boolean answer : compare.execute(left, right).as(boolean[].class)) {
          assertEquals(expected, answer, left + " and " + right);
        }
      }
    }
  }

  @Test
  void aDecimalEqualsTheNumberThatPrintsAsIt() {
    Value equalsParsed = eval("fun (decimal, text) { return decimal == num(text); };");
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      BigDecimal price = BigDecimal.valueOf(random.nextLong() % 1_000_000_000_000_000L, i % 20);
      BigDecimal nearby = price.add(new BigDecimal("1e-40"));
      assertEquals(
          true, equalsParsed.execute(price, price.toString()).asBoolean(), price::toString);
      assertEquals(false, equalsParsed.execute(nearby, price.toString()).asBoolean());
    }
  }

  @Test
  void aMapKeepsAKeyAsItWasFirstGiven() {
    BigDecimal price = new BigDecimal("2.50");
    bind("price", price);
    bind("day", DayOfWeek.MONDAY);
    eval("var m = [price: 1, day: 2]; m[2.5] = 3; m[\"MONDAY\"] = 4;");
    assertEquals(List.of(price, DayOfWeek.MONDAY), List.of(eval("m.keys();").as(Object[].class)));
    eval("m.remove(2.5); m[2.5] = 5; m[price] += 1;");
    assertShows("[\"number\", [4, 6]]", "[type(m.keys()[1]), m.values()]");
  }

  @Test
  void anExceptionInEqualsOrHashCodeIsAHostException() {
    RuntimeException thrown = new IllegalStateException("not loaded");
    class Unloaded {
      @Override
      public boolean equals(Object other) {
        throw thrown;
      }

      @Override
      public int hashCode() {
        throw thrown;
      }
    }
    bind("a", new Unloaded());
    bind("b", new Unloaded());
    assertSame(thrown, failure("a == b;").asHostException());
    assertSame(thrown, failure("[a: 1];").asHostException());
    eval("var message; try { [a].contains(b); } catch (e) { message = e.message; }");
    assertShows("not loaded", "message");
  }
}
