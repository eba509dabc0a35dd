package dev.trufflelox.runtime.collections;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Values;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TupleCodeTest {
  private final Random random = new Random(15);

  private static LoxTuple tuple(Object... elements) {
    LoxTuple tuple = new LoxTuple(elements.length);
    for (int i = 0; i < elements.length; i++) {
      tuple.init(i, elements[i] instanceof String text ? LoxString.of(text) : elements[i]);
    }
    return tuple;
  }

  private LoxTuple anyTuple() {
    Object[] elements = new Object[2 + random.nextInt(3)];
    for (int i = 0; i < elements.length; i++) {
      elements[i] =
          switch (random.nextInt(8)) {
            case 0 -> anyTuple();
            case 1 -> random.nextBoolean() ? Nil.NIL : (Object) random.nextBoolean();
            case 2 -> random.nextInt() / 8.0;
            case 3, 4 -> "\0aé€\0bcdefghijk".substring(random.nextInt(4), 4 + random.nextInt(11));
            default -> (double) (random.nextLong() >> random.nextInt(Long.SIZE));
          };
    }
    return tuple(elements);
  }

  @Test
  void whatFitsIsUnpackedAsItWas() {
    int fitting = 0;
    for (int i = 0; i < 20_000; i++) {
      LoxTuple tuple = anyTuple();
      PackedTuple packed = PackedTuple.of(tuple);
      if (packed != null) {
        fitting++;
        assertTrue(Values.areEqual(tuple, MapKeys.unpack(packed.first(), packed.second())));
      }
    }
    assertTrue(fitting > 2_000);
  }

  @Test
  void theUsualKeysFit() {
    assertNotNull(TupleCode.of(tuple(500.0, -500.0, "northeast")));
    assertNotNull(TupleCode.of(tuple(tuple(1000.0, 1000.0), "north", 255.0)));
    assertNotNull(TupleCode.of(tuple("London", "Paris")));
    assertNotNull(TupleCode.of(tuple(0.5, Double.POSITIVE_INFINITY, true, Nil.NIL)));
  }

  @Test
  void nanAndLongTextsDoNotFit() {
    assertNull(TupleCode.of(tuple("a", Double.NaN)));
    assertNull(TupleCode.of(tuple("fifteen of them", true)));
  }

  @Test
  void bothZerosAreOneKey() {
    assertEquals(TupleCode.of(tuple("a", 0.0)), TupleCode.of(tuple("a", -0.0)));
  }
}
