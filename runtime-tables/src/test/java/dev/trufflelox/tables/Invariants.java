package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** What must hold of a table's slots after every operation. */
final class Invariants {
  private Invariants() {}

  static void check(OpenMap<?, ?> map) {
    List<Object> slots = map.slots();
    List<Object> keys = slots.stream().filter(Objects::nonNull).toList();
    assertEquals(map.size(), keys.size(), "full slots");
    assertEquals(map.size(), new HashSet<>(keys).size(), "distinct keys");
    assertTrue(keys.stream().allMatch(map::containsKey), "every key is on its probe");

    TableStats stats = map.stats();
    assertEquals(map.size(), stats.size());
    assertEquals(slots.size(), stats.capacity());
    int used = stats.size() + stats.tombstones();
    if (map instanceof FlatMap) {
      assertTrue(used <= 0.75 * slots.size(), "load");
    } else {
      assertTrue(used <= Math.max(8, 0.875 * slots.size()), "load");
    }
    if (map instanceof RobinHoodMap) {
      assertEquals(0, stats.tombstones());
      checkRobinHoodOrder(map, slots);
    } else if (map instanceof SwissMap<?, ?> swiss) {
      checkDirectory(swiss);
    }
  }

  /** Distances from home rise by at most one from slot to slot. */
  private static void checkRobinHoodOrder(OpenMap<?, ?> map, List<Object> slots) {
    int mask = slots.size() - 1;
    IntUnaryOperator distance =
        slot -> slots.get(slot) == null ? -1 : (slot - map.hash(slots.get(slot))) & mask;
    for (int slot = 0; slot < slots.size(); slot++) {
      assertTrue(distance.applyAsInt((slot + 1) & mask) <= distance.applyAsInt(slot) + 1);
    }
  }

  /** The tables cover all hashes, in order and once. */
  private static void checkDirectory(SwissMap<?, ?> map) {
    long lowestHash = 0;
    for (SwissTable table : map.tables()) {
      long span = 1L << (Integer.SIZE - table.depth);
      assertEquals(0, lowestHash % span, "a table's range is aligned");
      checkTable(map, table, lowestHash, span);
      lowestHash += span;
    }
    assertEquals(map.tables().isEmpty() ? 0 : 1L << Integer.SIZE, lowestHash);
  }

  private static void checkTable(SwissMap<?, ?> map, SwissTable table, long lowest, long span) {
    long[] control = table.words();
    assertFalse(table.retired);
    int full = Arrays.stream(control).map(Control::matchFull).mapToInt(Long::bitCount).sum();
    assertEquals(
        Control.maxLoad(control.length), full + Control.countDeleted(control) + table.growthLeft);
    for (long word : control) {
      assertTrue(
          Control.matchDeleted(word) == 0 || Control.matchEmpty(word) == 0,
          "tombstones only in a group that was full");
    }
    for (int slot = 0; slot < table.slotCount(); slot++) {
      Object key = table.keyAt(table.firstSlot() + slot);
      assertEquals(key != null, Control.isFull(control, slot));
      if (key == null) {
        assertNull(table.valueAt(table.firstSlot() + slot), "a free slot keeps no value alive");
      } else {
        long offset = Integer.toUnsignedLong(map.hash(key)) - lowest;
        assertTrue(offset >= 0 && offset < span, "the key belongs to this table");
      }
    }
  }
}
