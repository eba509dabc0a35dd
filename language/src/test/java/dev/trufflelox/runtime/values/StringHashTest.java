package dev.trufflelox.runtime.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tables.OrderedSwissMap;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Strings that share a fingerprint. */
class StringHashTest {
  private static final LoxString ONE = LoxString.of("bé");
  private static final LoxString OTHER = LoxString.of("aE,");

  @Test
  void areStillToldApart() {
    LoxString first = ONE.concat(OTHER);
    LoxString second = OTHER.concat(ONE);

    assertEquals(first.hashCode(), second.hashCode());
    assertEquals(first.length(), second.length());
    assertFalse(first.hasSameText(second));
    assertTrue(first.hasSameText(LoxString.of("béaE,")));
  }

  @Test
  void doNotFloodAMap() {
    List<LoxString> keys = List.of(LoxString.of(""));
    while (keys.size() < 100_000) {
      List<LoxString> longer = new ArrayList<>();
      for (LoxString key : keys) {
        longer.add(key.concat(ONE));
        longer.add(key.concat(OTHER));
      }
      keys = longer;
    }
    OrderedSwissMap<LoxString, Boolean> map = new OrderedSwissMap<>();
    for (LoxString key : keys) {
      map.put(key, true);
    }

    assertEquals(1, keys.stream().mapToInt(LoxString::hashCode).distinct().count());
    assertEquals(keys.size(), map.size());
    assertTrue(map.stats().longestProbe() < 50, () -> map.stats().toString());
  }
}
