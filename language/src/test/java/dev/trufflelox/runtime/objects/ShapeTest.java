package dev.trufflelox.runtime.objects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.runtime.values.Tables;
import dev.trufflelox.tables.Interner;
import dev.trufflelox.tables.Symbol;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShapeTest {
  private final Interner interner = new Interner();
  private final Symbol x = interner.intern("x");
  private final Symbol y = interner.intern("y");
  private final Symbol z = interner.intern("z");

  @ParameterizedTest
  @EnumSource
  void theSameFieldsInTheSameOrderGiveOneShape(Tables tables) {
    Shape root = Shape.root(tables, 2);
    Shape xy = root.afterWriting(x).afterWriting(y);

    assertSame(xy, root.afterWriting(x).afterWriting(y));
    assertSame(xy, xy.afterWriting(x));
    assertNotSame(xy, root.afterWriting(y).afterWriting(x));
    assertEquals(List.of(x, y), xy.names());
  }

  @ParameterizedTest
  @EnumSource
  void fieldsPastTheInlineOnesSpill(Tables tables) {
    Shape shape = Shape.root(tables, 2).afterWriting(x).afterWriting(y).afterWriting(z);

    assertEquals(0, shape.locationOf(x));
    assertEquals(1, shape.locationOf(y));
    assertEquals(LoxInstance.FIRST_SPILLED, shape.locationOf(z));
    assertEquals(Shape.ABSENT, shape.locationOf(interner.intern("w")));
  }

  @Test
  void veryManyFieldsEndInADictionary() {
    Shape shape = Shape.root(Tables.LINEAR, 2);
    for (int i = 0; i < 1_000; i++) {
      shape = shape.afterWriting(interner.intern("field" + i));
    }

    assertSame(Shape.DICTIONARY, shape);
  }

  @Test
  void fieldsInEveryOrderLeaveTheTreeBounded() {
    Shape root = Shape.root(Tables.LINEAR, 2);
    Set<Shape> seen = new HashSet<>();
    Random random = new Random(1);
    for (int instance = 0; instance < 20_000; instance++) {
      Shape shape = root;
      for (int field = 0; field < 8; field++) {
        shape = shape.afterWriting(interner.intern("field" + random.nextInt(20)));
        seen.add(shape);
      }
    }

    assertTrue(seen.contains(Shape.DICTIONARY));
    assertTrue(seen.size() < 3_000, () -> seen.size() + " shapes");
  }
}
