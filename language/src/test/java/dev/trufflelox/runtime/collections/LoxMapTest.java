package dev.trufflelox.runtime.collections;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.trufflelox.runtime.values.LoxString;
import java.util.List;
import org.junit.jupiter.api.Test;

class LoxMapTest {
  @Test
  void theInlineProbeFindsARopeThatWasStored() {
    LoxString rope = LoxString.of("a".repeat(100)).concat(LoxString.of("b".repeat(100)));
    LoxMap map = new LoxMap(SharedKeys.of(List.of()), LoxMap.NO_NUMBERS, LoxMap.NO_REFERENCES);
    map.put(rope, 1.0, null);
    assertEquals(0, map.probeLong(rope));
  }

  @Test
  void equalValuesHaveEqualHashes() {
    LoxString half = LoxString.of("a".repeat(100));
    assertEquals(MapKeys.hashOf(LoxString.of("a".repeat(200))), MapKeys.hashOf(half.concat(half)));
    assertEquals(MapKeys.hashOf(0.0), MapKeys.hashOf(-0.0));
    assertNotEquals(MapKeys.hashOf(1.0), MapKeys.hashOf(2.0));
    assertNotEquals(
        MapKeys.hashOf(LoxString.of("same start a")), MapKeys.hashOf(LoxString.of("same start b")));
  }
}
