package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.StructuralObject;
import dev.trufflelox.runtime.values.Type;
import java.util.Objects;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A type that the language has never heard of works everywhere, since nothing lists the types. */
class NewTypeTest extends EmbeddedLox {
  private static final class Point extends StructuralObject {
    static final Type TYPE = Type.withProperties("point");

    final double x;
    final double y;

    Point(double x, double y) {
      this.x = x;
      this.y = y;
    }

    @Override
    public Type type() {
      return TYPE;
    }

    @Override
    protected void display(Display display) {
      display.elements(this, "Point(", iterator(), ")");
    }

    @Override
    public LoxIterator iterator() {
      return new LoxList(new double[] {x, y}).iterator();
    }

    @Override
    public boolean hasSameContents(StructuralObject other) {
      return other instanceof Point point && point.x == x && point.y == y;
    }

    @Override
    public int contentHash() {
      return Objects.hash(x + 0.0, y + 0.0);
    }
  }

  @BeforeEach
  void bindPoints() {
    bind("a", new Point(1, 2));
    bind("twin", new Point(1, 2));
    bind("b", new Point(3, 4));
  }

  @Test
  void itHasANameAndPrints() {
    assertShows("point", "type(a)");
    assertShows("[Point(1, 2): [Point(3, 4)]]", "[a: [b]]");
  }

  @Test
  void itComparesByContents() {
    assertShows("[true, false, false, false]", "[a == twin, a == b, a == \"a\", \"a\" == a]");
    assertShows("1", "[b, a].indexOf(twin)");
  }

  @Test
  void itServesAsAKey() {
    eval("var m = [a: 1, b: 2]; m[twin] = m[twin] + 10;");
    assertShows("[Point(1, 2): 11, Point(3, 4): 2]", "m");
  }

  @Test
  void oneLoopIteratesOverItAndTheOtherTypes() {
    eval("var all = []; for (var xs in [a, [5], \"s\", [6: 7], b]) for (var x in xs) all.push(x);");
    assertShows("[1, 2, 5, \"s\", 6, 3, 4]", "all");
  }

  @Test
  void errorsNameIt() {
    assertFails("sqrt() expects a number but got a point.", "sqrt(a);");
    assertFails("Undefined property 'z'.", "a.z;");
  }

  @Test
  void theHostSeesItsTypeAndText() {
    Value point = eval("a;");
    assertEquals("point", point.getMetaObject().getMetaSimpleName());
    assertEquals("Point(1, 2)", point.toString());
    assertFalse(point.hasMember("z"));
  }
}
