package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** How Java's values look to Lox. */
public class HostValuesTest extends EmbeddedLox {
  public static final class Account {
    public final String owner = "Ada";
    public int balance;
    public float rate;
    public String size = "field";

    public String size() {
      return "method";
    }

    public int apply(IntBinaryOperator operator) {
      return operator.applyAsInt(6, 7);
    }

    public String join(String first, String... rest) {
      return first + String.join("", rest);
    }
  }

  @Test
  void primitivesBecomeLoxValues() {
    bind(
        "xs",
        new Object[] {null, true, (byte) 1, (short) 2, 3, 4L, 0.5f, 'c', "s", BigInteger.TEN});
    eval("var all = []; for (var x in xs) all.push(x);");
    assertShows("[nil, true, 1, 2, 3, 4, 0.5, \"c\", \"s\", 10]", "all");
    assertShows("true", "xs[0] == nil and !xs[0] and xs[4] + xs[5] == 7");
    bind("no", false);
    bind("object", new Object());
    assertShows("[2, 1, \"foreign\"]", "[no ? 1 : 2, object ? 1 : 2, type(object)]");
  }

  @Test
  void aHostStringIsTheSameAsALiteral() {
    bind("name", "GRÜß😀".toLowerCase(Locale.ROOT));
    assertShows("[true, 1, 5]", "[name == \"grüß😀\", [\"grüß😀\": 1][name], name.length]");
  }

  /** Converting a string at each read would take hours. */
  @Test
  @Timeout(60)
  void longHostStringsAreIndexedWhereTheyStand() {
    bind("texts", List.of("ab".repeat(250_000), "aé".repeat(250_000)));
    eval(
        "var same = 0; for (var i = 0; i < texts[0].length; i += 1) if (texts[0][i] == texts[1][i]) same += 1;");
    assertShows("250000", "same");
  }

  @Test
  void aLongIsNeverRounded() {
    String message = "No Lox number holds 9007199254740993 exactly.";
    long inexact = (1L << 53) + 1;
    Value identity = eval("fun (x) { return x; };");
    assertEquals(
        message, assertThrows(PolyglotException.class, () -> bind("n", inexact)).getMessage());
    assertThrows(PolyglotException.class, () -> identity.execute(Long.MAX_VALUE));
    bind("xs", List.of(inexact));
    assertFails(message, "xs[0];");
    assertFails(message, "xs.get(0);");
    assertFails(message, "for (var x in xs) {}");
    assertEquals(Long.MIN_VALUE, identity.execute(Long.MIN_VALUE).asLong());
  }

  @Test
  void membersAreReadWrittenAndCalled() {
    Account account = new Account();
    bind("a", account);
    eval("a.balance = 5; a.balance += 2; a.rate = 0.1; var size = a.join;");
    assertEquals(7, account.balance);
    assertEquals(0.1f, account.rate);
    assertShows(
        "[\"Ada\", \"field\", \"method\", \"xyz\"]",
        "[a.owner, a.size, a.size(), size(\"x\", \"y\", \"z\")]");
  }

  @Test
  void misuseIsALoxError() {
    bind("a", new Account());
    assertFails("Undefined property 'missing'.", "a.missing;");
    assertFails("Undefined property 'missing'.", "a.missing(exit(1));");
    assertFails("Undefined property 'length'.", "a.length;");
    assertFails("Can't set property 'owner' of a foreign value.", "a.owner = \"Bob\";");
    assertFails("Expected 0 arguments but got 1.", "a.size(1);");
    assertFails("Expected at least 1 arguments but got 0.", "a.join();");
    assertFails("Can only call functions and classes.", "a();");
    assertFails("Only lists, maps and strings can be indexed.", "a[0];");
    assertFails("Can only iterate over lists, maps and strings.", "for (var x in a) {}");
    assertTrue(
        failure("a.apply(1);").getMessage().startsWith("Wrong type of argument for apply(): "));
    assertTrue(failure("a.balance = 1.5;").getMessage().startsWith("Can't set property 'balance'"));
  }

  @Test
  void listsAndArraysAreIndexedAsLoxLists() {
    List<String> names = new ArrayList<>(List.of("a", "b"));
    bind("names", names);
    bind("counts", new int[] {1, 2});
    eval("names[1] = \"c\"; counts[0] += 4;");
    assertEquals(List.of("a", "c"), names);
    assertShows("[2, 5, 2]", "[names.length, counts[0], counts.length]");
    assertFails("Index 2 is out of range for length 2.", "names[2] = \"d\";");
    assertFails("Index -1 is out of range for length 2.", "counts[-1];");
    assertFails("Index must be an integer.", "names[0.5];");
  }

  @Test
  void mapsAreIndexedAndIteratedAsLoxMaps() {
    Map<String, Object> map = new LinkedHashMap<>(Map.of("a", 1));
    bind("m", map);
    eval("m[\"b\"] = \"two\"; var keys = \"\"; for (var k in m) keys += k;");
    assertEquals(Map.of("a", 1, "b", "two"), map);
    assertShows("[\"ab\", 1, nil, 2]", "[keys, m[\"a\"], m[\"z\"], m.length]");
  }

  @Test
  void iterablesAndIteratorsIterate() {
    bind("set", new LinkedHashSet<>(List.of(1, 2)));
    bind("iterator", List.of(10, 20).iterator());
    assertEquals(
        33,
        eval("var s = 0; for (var x in set) s += x; for (var x in iterator) s += x; s;").asInt());
  }

  @Test
  void objectsAreEqualAndKeysByIdentity() {
    List<Integer> list = List.of(1, 2, 3);
    bind("a", list);
    bind("same", list);
    bind("equal", new ArrayList<>(list));
    assertShows("[true, false, 1, nil]", "[a == same, a == equal, [a: 1][same], [a: 1][equal]]");
  }

  @Test
  void aFunctionPassesAsALambdaAndALambdaAsAFunction() {
    bind("a", new Account());
    bind("twice", (Function<Integer, Integer>) x -> 2 * x);
    assertShows("42", "a.apply(fun (x, y) { return x * y; })");
    assertShows("[2, 4]", "[1, 2].map(twice)");
    eval(
        "var xs = javaType(\"java.util.ArrayList\")(); xs.addAll([1, 3, 2]); xs.sort(fun (x, y) { return y - x; });");
    assertEquals(List.of(3, 2, 1), bindings().getMember("xs").asHostObject());
  }

  @Test
  void javaTypeGivesTheClassesThatAreAllowed() {
    assertShows("2147483647", "javaType(\"java.lang.Integer\").MAX_VALUE");
    assertShows("3", "javaType(\"java.util.List\").of(1, 2, 3).size()");
    assertShows("v", "javaType(\"java.util.AbstractMap\").SimpleEntry(\"k\", \"v\").getValue()");
    assertTrue(
        failure("javaType(\"java.Nothing\");")
            .getMessage()
            .startsWith("Can't use Java class 'java.Nothing': "));
    assertTrue(
        failure("javaType(\"org.graalvm.polyglot.Context\");")
            .getMessage()
            .contains("not allowed"));
  }

  @Test
  void proxiesWork() {
    Map<String, Object> members = new HashMap<>(Map.of("a", 1));
    members.put("count", (ProxyExecutable) arguments -> arguments.length);
    bind("o", ProxyObject.fromMap(members));
    bind("xs", ProxyArray.fromArray(1, "b"));
    eval("o.b = 2; o[\"c\"] = 3;");
    assertShows("[6, nil, 2, \"b\"]", "[o.a + o[\"b\"] + o.c, o[\"z\"], o.count(0, 0), xs[1]]");
  }

  @Test
  void valuesOfAnotherContextAreForeign() {
    try (Context other = Context.create("lox")) {
      bind("theirs", other.eval("lox", "[nil, \"s\", fun (f) { return f(2); }];"));
      assertShows(
          "[nil, true, 3]",
          "[theirs[0], theirs[1] == \"s\", theirs[2](fun (x) { return x + 1; })]");
    }
  }
}
