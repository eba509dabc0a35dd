package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.TypeLiteral;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How Lox's values look to Java. */
public class LoxValuesTest extends EmbeddedLox {
  private static final String POINT =
      """
      class Point {
        init(x, y) { this.x = x; this.y = y; }
        sum(extra) { return this.x + this.y + extra; }
      }
      class Pixel < Point {}
      """;

  public interface Summing {
    int sum(int extra);

    double x();
  }

  @Test
  void evalReturnsTheFinalExpression() {
    assertEquals(7, eval("var a = 3; a + 4;").asInt());
    assertTrue(eval("1; var b = 2;").isNull());
    assertTrue(eval("").isNull());
    assertTrue(eval("1 < 2;").asBoolean());
    assertEquals("a😀", eval("\"a\" + \"😀\";").asString());
  }

  @Test
  void numbersFitWhereTheyAreExact() {
    assertFalse(eval("1.5;").fitsInInt());
    assertFalse(eval("-0;").fitsInInt());
    assertEquals(1L << 40, eval("pow(2, 40);").asLong());
    assertEquals(
        List.of(1, 2.5, 1L << 40, 0x1p60, -0.0, Double.NaN),
        new ArrayList<>(
            eval("[1, 2.5, pow(2, 40), pow(2, 60), -0, 0/0];")
                .as(new TypeLiteral<List<Object>>() {})));
  }

  @Test
  void bindingsReadAndWriteGlobals() {
    bind("limit", 10);
    eval("fun over(n) { return n > limit; } var seen = over(11);");
    assertTrue(bindings().getMember("seen").asBoolean());
    bind("limit", 20);
    assertFalse(bindings().invokeMember("over", 11).asBoolean());
    assertEquals(3, bindings().getMember("sqrt").execute(9).asInt());
    assertTrue(bindings().getMemberKeys().containsAll(List.of("limit", "over", "seen", "sqrt")));
    bind("sqrt", "mine");
    assertShows("mine", "sqrt");
  }

  @Test
  void aGlobalThatIsOnlyMentionedIsNoBinding() {
    eval("fun f() { return later; }");
    assertFalse(bindings().hasMember("later"));
    assertFalse(new ArrayList<>(bindings().getMemberKeys()).contains("later"));
  }

  @Test
  void compiledCodeSeesAGlobalThatTheHostChanges() {
    bind("step", 1);
    Value sum =
        eval("fun () { var s = 0; for (var i = 0; i < 1e5; i += 1) s += step; return s; };");
    for (int step = 1; step <= 40; step++) {
      bind("step", step);
      assertEquals(step * 100_000, sum.execute().asInt());
    }
  }

  @Test
  void functionsExecute() {
    Value add = eval("fun add(a, b) { return a + b; }\nadd;");
    assertEquals(3.5, add.execute(1, 2.5f).asDouble());
    assertEquals("ab", add.execute("a", 'b').asString());
    assertEquals(5, add.as(IntBinaryOperator.class).applyAsInt(2, 3));
    assertThrows(IllegalArgumentException.class, () -> add.execute(1));
    assertEquals(1, add.getSourceLocation().getStartLine());
    assertNull(eval("clock;").getSourceLocation());
  }

  @Test
  void classesInstantiateAndAreMetaObjects() {
    eval(POINT);
    Value point = bindings().getMember("Point");
    Value pixel = bindings().getMember("Pixel");
    Value instance = pixel.newInstance(1, 2);
    assertEquals(pixel, instance.getMetaObject());
    assertTrue(point.isMetaInstance(instance));
    assertFalse(pixel.isMetaInstance(point.execute(1, 2)));
    assertEquals(point, pixel.getMetaParents().getArrayElement(0));
    assertEquals("Pixel", pixel.getMetaSimpleName());
    assertEquals(5, pixel.getSourceLocation().getStartLine());
    assertThrows(IllegalArgumentException.class, () -> pixel.newInstance(1));
  }

  @Test
  void instancesHaveMembers() {
    Value point = eval(POINT + "var p = Point(1, 2); p;");
    assertEquals(
        Map.of("x", 1, "y", 2), new HashMap<>(point.as(new TypeLiteral<Map<String, Object>>() {})));
    assertEquals(13, point.invokeMember("sum", 10).asInt());
    assertEquals(4, point.getMember("sum").execute(1).asInt());
    assertNull(point.getMember("z"));
    assertFalse(point.canInvokeMember("x"));
    point.putMember("x", 5);
    point.putMember("z", "new");
    assertShows("5 new", "'${p.x} ${p.z}'");
    assertEquals(7, point.as(Summing.class).sum(0));
    assertEquals(5, point.as(Summing.class).x());
    assertTrue(point.removeMember("z"));
    assertShows("[\"x\", \"y\"]", "fields(p)");
  }

  @Test
  void modulesHaveTheirGlobalsAsMembers(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("m.lox"), "var a = 1; fun f(x) { return a + x; }");
    try (Context withFiles = builder().allowIO(IOAccess.ALL).build()) {
      Value module = withFiles.eval("lox", "import \"" + file + "\" as m; m;");
      assertEquals(List.of("a", "f"), new ArrayList<>(module.getMemberKeys()));
      assertEquals(3, module.invokeMember("f", 2).asInt());
      assertThrows(UnsupportedOperationException.class, () -> module.putMember("a", 2));
    }
  }

  @Test
  void listsAreArrays() {
    Value list = eval("var xs = [1, 2, 3]; xs;");
    List<Object> view = list.as(new TypeLiteral<List<Object>>() {});
    view.add("four");
    view.set(0, null);
    view.remove(1);
    assertShows("[nil, 3, \"four\"]", "xs");
    assertEquals(3, list.getMember("length").asInt());
    assertEquals("four", list.invokeMember("pop").asString());
    assertTrue(list.getIterator().getIteratorNextElement().isNull());
    assertThrows(IndexOutOfBoundsException.class, () -> list.getArrayElement(2));
    assertThrows(IndexOutOfBoundsException.class, () -> list.setArrayElement(3, 0));
    assertArrayEquals(new int[] {4, 5}, eval("[4, 5];").as(int[].class));
  }

  @Test
  void mapsAreHashes() {
    Value map = eval("var m = [\"b\": 1, 2: \"two\", \"length\": nil]; m;");
    Map<Object, Object> view = map.as(new TypeLiteral<Map<Object, Object>>() {});
    assertEquals(List.of("b", 2, "length"), new ArrayList<>(view.keySet()));
    assertEquals("two", view.get(2L));
    assertFalse(map.hasHashEntry(Double.NaN));
    assertFalse(map.hasHashEntry(Long.MAX_VALUE));
    assertFalse(map.hasHashEntry("keys"));
    view.put("a", true);
    view.remove("length");
    assertShows("[\"b\": 1, 2: \"two\", \"a\": true]", "m");
    assertEquals("b", map.getIterator().getIteratorNextElement().asString());
    assertTrue(map.invokeMember("has", 2).asBoolean());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nil        | nil         | nil
          true       | true        | boolean
          3          | 3           | number
          2e23       | 2e+23       | number
          "text"     | text        | string
          [1, "a"]   | [1, "a"]    | list
          [1: [:]]   | [1: [:]]    | map
          clock      | <native fn> | function
          fun () {}  | <fn>        | function
          Error      | Error       | class
          Error("e") | Error: e | Error
          """)
  void valuesShowAndNameTheirTypeAsInLox(String expression, String shown, String type) {
    Value value = eval(expression + ";");
    assertEquals(shown, value.toString());
    assertEquals(type, value.getMetaObject().getMetaSimpleName());
    assertTrue(value.getMetaObject().isMetaInstance(value));
  }

  @Test
  void valuesKeepTheirIdentityOnTheWayThroughJava() {
    Value list = eval("var xs = []; xs;");
    bind("again", list.as(List.class));
    assertShows("true", "again == xs");
    assertEquals(list, eval("xs;"));
    assertNotEquals(list, eval("[];"));
  }
}
