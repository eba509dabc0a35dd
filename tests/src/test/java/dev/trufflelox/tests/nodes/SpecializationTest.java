package dev.trufflelox.tests.nodes;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.oracle.truffle.api.dsl.Introspection;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import dev.trufflelox.nodes.NumberSpeculationNode;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.nodes.call.KnownCallNode;
import dev.trufflelox.nodes.expression.ArithmeticNode;
import dev.trufflelox.nodes.expression.EqualityNode;
import dev.trufflelox.nodes.property.FindMemberNode;
import dev.trufflelox.nodes.property.GetPropertyNode;
import dev.trufflelox.nodes.property.ProbeKeyNode;
import dev.trufflelox.nodes.property.SetPropertyNode;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.tests.support.CapturedContext;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The state that running leaves a function's nodes in. Only speed would show it otherwise. */
class SpecializationTest {
  private static final String POINT =
      """
      class Point { init(x) { this.x = x; } plus(n) { return this.x + n; } }
      fun dictionary() { var point = Point(1); setField(point, "tag", 1); return point; }
      """;

  private final CapturedContext lox = new CapturedContext();

  @AfterEach
  void close() {
    lox.close();
  }

  @Test
  void manyInstancesOfOneShapeLeaveSitesMonomorphic() {
    lox.run(
        POINT
            + """
            fun f(point) { point.x = point.x + 1; return point.plus(-point.x); }
            for (var i = 0; i < 100; i += 1) f(Point(i));
            """);

    assertEquals(List.of(), nodesOf(GetPropertyNode.class));
    assertEquals(List.of(), nodesOf(SetPropertyNode.class));
    assertEquals(List.of(), nodesOf(DispatchNode.class));
    assertEquals(1, nodesOf(KnownCallNode.class).size());
    assertTrue(nodesOf(ArithmeticNode.class).get(0).expectsNumbers());
  }

  @Test
  void closuresOfOneDeclarationShareAnEntry() {
    lox.run(
        """
        fun f(callback) { return callback(); }
        for (var i = 0; i < 100; i += 1) f(fun () { return i; });
        """);

    assertEquals(1, nodesOf(KnownCallNode.class).size());
    assertEquals(List.of(), nodesOf(DispatchNode.class));
  }

  @Test
  void classesOfOneDeclarationShareAnEntry() {
    lox.run(
        """
        fun f(item) { return item.plus(1 + 1); }
        for (var i = 0; i < 100; i += 1) {
          class Local { plus(n) { return i + n; } }
          f(Local());
        }
        """);

    assertEquals(1, nodesOf(KnownCallNode.class).size());
    assertEquals(List.of(), nodesOf(DispatchNode.class));
  }

  @Test
  void aDictionaryAndAnErrorLeaveTheCachesAlone() {
    lox.run(
        POINT
            + """
            class Empty {}
            fun f(point) { point.x = 2; return point.plus(1 + 1); }
            f(Point(1));
            f(dictionary());
            try { f(Empty()); } catch (error) {}
            f(Point(1));
            """);

    assertEquals(Map.of("doNumber", 1, "doDictionary", 1), entriesOf(SetPropertyNode.class));
    assertEquals(
        Map.of("doMethod", 1, "doDictionary", 1, "doMissingInInstance", 1),
        entriesOf(FindMemberNode.class));
  }

  @Test
  void aSiteTurnsMegamorphicPastSixteenClasses() {
    lox.run("fun f(item) { return item.plus(1 + 1); }");
    for (int i = 0; i < 16; i++) {
      lox.run("class C%d { plus(n) { return n; } } f(C%<d());".formatted(i));
    }
    assertEquals(16, nodesOf(KnownCallNode.class).size());
    assertEquals(Map.of(), entriesOf(FindMemberNode.class));

    // The long way starts afresh, in case the early classes were the odd ones.
    assertEquals("3", lox.run("class Last { plus(n) { return n + 1; } } print f(Last());"));
    for (int i = 1; i < 16; i++) {
      lox.run("f(C%d());".formatted(i));
    }
    assertEquals(Map.of("doMethod", 16), entriesOf(FindMemberNode.class));
    assertEquals("2", lox.run("print f(C0());"));
    assertEquals(Map.of("doMegamorphic", 1), entriesOf(FindMemberNode.class));
  }

  @Test
  void aMegamorphicSiteStillSeesFieldsGettersAndWrongCounts() {
    lox.run("fun f(item) { return item.plus(1); } var items = [];");
    // More classes than the site's table has slots.
    for (int i = 0; i < 300; i++) {
      lox.run("class C { plus(n) { return n + %d; } } items.push(C());".formatted(i));
    }

    String printed =
        lox.run(
            """
            class Getter { plus { return fun (n) { return "getter"; }; } }
            class Unary { plus() {} }
            var hidden = C();
            hidden.plus = fun (n) { return "field"; };
            for (var round in range(3)) {
              write('${items.map(f).sum()} ${f(hidden)} ${f(Getter())} ');
              try { f(Unary()); } catch (error) { print error.message; }
            }
            """);

    assertEquals(
        Collections.nCopies(3, "45150 field getter Expected 0 arguments but got 1."),
        printed.lines().toList());
  }

  @Test
  void oneSiteFindsAMemberOfEveryKindOfValue() {
    String printed =
        lox.run(
            """
            fun f(value) { return value.length; }
            var long = "longer than fifteen bytes";
            for (var value in [[1], ["a": 1, "b": 2], "abc", long, long.upper(), long.repeat(9) + long]) {
              write('${f(value)} ');
            }
            """);

    assertEquals("1 2 3 25 25 250", printed);
    assertEquals("[doBuiltin]", entriesOf(FindMemberNode.class).keySet().toString());
  }

  @Test
  void longLiteralsCompareByIdentity() {
    lox.run(
        """
        fun f(a, b) { return a == b; }
        f("a literal of more than fifteen bytes", "another literal that is just as long");
        """);
    assertEquals(Map.of("doInternedStrings", 1), entriesOf(EqualityNode.class));

    lox.run("f(\"built\".repeat(9), \"another literal that is just as long\");");
    assertEquals(Map.of("doStrings", 1), entriesOf(EqualityNode.class));
  }

  @Test
  void shortStringsCompareAsTwoWords() {
    lox.run("fun f(a, b) { return a == b; } f(\"ab\", \"a\" + \"b\");");

    assertEquals(Map.of("doShortStrings", 1), entriesOf(EqualityNode.class));
  }

  @Test
  void aLiteralKeyOfLikeMapsIsCachedAsAFieldIs() {
    lox.run(
        """
        fun f(row) { return row["price"]; }
        for (var i = 0; i < 100; i += 1) f(["name": "tea", "price": i]);
        """);

    assertEquals(Map.of("doRecordField", 1), entriesOf(ProbeKeyNode.class));
  }

  @Test
  void aDictionaryThatComesFirstDoesNotTakeThePlaceOfAShape() {
    lox.run(POINT + "fun f(point) { point.x = point.x + 1; } f(dictionary()); f(Point(1));");

    assertEquals(Map.of("doDictionary", 1), entriesOf(FindMemberNode.class));
    assertEquals(Map.of("doDictionary", 1), entriesOf(SetPropertyNode.class));
  }

  @Test
  void aLongRunOfNumbersGivesAnOperatorOneSecondChance() {
    String numbers = "for (var i = 0; i < 5000; i += 1) f(i, 1);";
    lox.run("fun f(a, b) { var sum = a + b; return sum == a; } f(\"a\", \"b\");");
    assertEquals(List.of(false, false, false), speculations());

    lox.run(numbers + numbers);
    assertEquals(List.of(true, true, true), speculations());

    assertEquals("true", lox.run("print f(\"a\", \"\");"));
    lox.run(numbers + numbers);
    assertEquals(List.of(false, false, false), speculations());
  }

  private List<Boolean> speculations() {
    return nodesOf(NumberSpeculationNode.class).stream()
        .map(NumberSpeculationNode::expectsNumbers)
        .toList();
  }

  /** The active specializations of the first such node in {@code f}, and each one's entries. */
  private Map<String, Integer> entriesOf(Class<? extends Node> kind) {
    Map<String, Integer> entries = new TreeMap<>();
    for (var each : Introspection.getSpecializations(nodesOf(kind).get(0))) {
      if (each.isActive()) {
        entries.put(each.getMethodName(), each.getInstances());
      }
    }
    return entries;
  }

  private <T> List<T> nodesOf(Class<T> kind) {
    lox.context().enter();
    try {
      var global = LoxContext.get(null).globals().findDeclared(Language.get(null).intern("f"));
      Node root = ((LoxFunction) requireNonNull(global).get()).code().target().getRootNode();
      return NodeUtil.findAllNodeInstances(root, kind);
    } finally {
      lox.context().leave();
    }
  }
}
