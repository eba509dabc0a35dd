package dev.trufflelox.tests.nodes;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.oracle.truffle.api.dsl.Introspection;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.nodes.expression.AdditionNode;
import dev.trufflelox.nodes.expression.EqualityNode;
import dev.trufflelox.nodes.property.FindMemberNode;
import dev.trufflelox.nodes.property.GetPropertyNode;
import dev.trufflelox.nodes.property.ProbeKeyNode;
import dev.trufflelox.nodes.property.SetPropertyNode;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.tests.support.CapturedContext;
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

    assertEquals(Map.of("doNumberField", 1), entriesOf(GetPropertyNode.class));
    assertEquals(Map.of("doNumber", 1), entriesOf(SetPropertyNode.class));
    assertEquals(Map.of("doMethod", 1), entriesOf(FindMemberNode.class));
    assertEquals(Map.of("doKnownFunction", 1), entriesOf(DispatchNode.class));
    assertEquals(Map.of("doNumbers", 1), entriesOf(AdditionNode.class));
  }

  @Test
  void closuresOfOneDeclarationShareAnEntry() {
    lox.run(
        """
        fun f(callback) { return callback(); }
        for (var i = 0; i < 100; i += 1) f(fun () { return i; });
        """);

    assertEquals(Map.of("doKnownFunction", 1), entriesOf(DispatchNode.class));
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

    assertEquals(Map.of("doMethod", 1), entriesOf(FindMemberNode.class));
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

    assertEquals(Map.of("doNumber", 2, "doDictionary", 1), entriesOf(SetPropertyNode.class));
    assertEquals(
        Map.of("doMethod", 1, "doDictionary", 1, "doMissingInInstance", 1),
        entriesOf(FindMemberNode.class));
  }

  @Test
  void aSiteTurnsMegamorphicWithItsSeventeenthClass() {
    lox.run("fun f(item) { return item.plus(1 + 1); }");
    for (int i = 0; i < 16; i++) {
      lox.run("class C%d { plus(n) { return n; } } f(C%<d());".formatted(i));
    }
    assertEquals(Map.of("doMethod", 16), entriesOf(FindMemberNode.class));

    assertEquals("3", lox.run("class Last { plus(n) { return n + 1; } } print f(Last());"));
    assertEquals(Map.of("doMegamorphic", 1), entriesOf(FindMemberNode.class));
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

  /** The active specializations of the first such node in {@code f}, and each one's entries. */
  private Map<String, Integer> entriesOf(Class<? extends Node> kind) {
    lox.context().enter();
    try {
      var global = LoxContext.get(null).globals().findDeclared(Language.get(null).intern("f"));
      Node root = ((LoxFunction) requireNonNull(global).get()).code().target().getRootNode();
      Map<String, Integer> entries = new TreeMap<>();
      for (var each :
          Introspection.getSpecializations(NodeUtil.findFirstNodeInstance(root, kind))) {
        if (each.isActive()) {
          entries.put(each.getMethodName(), each.getInstances());
        }
      }
      return entries;
    } finally {
      lox.context().leave();
    }
  }
}
