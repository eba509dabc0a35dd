package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PackedKeyTableTest {
  private record Key(long first, long second, Object object) {}

  private PackedKeyTable table = new PackedKeyTable();

  private int find(Key key) {
    return table.find(key.first, key.second, key.object, Object::equals);
  }

  private void add(Key key) {
    table = table.isFull() ? table.rebuilt() : table;
    table.add(key.first, key.second, key.object);
  }

  private boolean remove(Key key) {
    boolean wasPresent = table.remove(key.first, key.second, key.object, Object::equals) >= 0;
    table = table.isSparse() ? table.rebuilt() : table;
    return wasPresent;
  }

  private Key keyAt(int position) {
    return new Key(table.firstAt(position), table.secondAt(position), table.objectAt(position));
  }

  /** Narrow keys come first, so that the table changes its storage when it has holes and a walk. */
  private static Key randomKey(Random random, int range, int step) {
    int number = random.nextInt(range);
    return switch (random.nextInt(1 + Math.min(2, step / 3000))) {
      case 0 -> new Key(number, 0, null);
      case 1 -> new Key(number, 1 + number % 2, null);
      default -> new Key(number / 3, -1, "object " + number);
    };
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 7, 40, 3000})
  void agreesWithAModelDuringIteration(int range) {
    Random random = new Random(range);
    Map<Key, Long> serials = new HashMap<>();
    TreeMap<Long, Key> order = new TreeMap<>();
    long insertions = 0;
    int position = -1;
    long serial = -1;
    for (int step = 0; step < 60_000; step++) {
      Key key = randomKey(random, range, step);
      boolean isDraining = step / 10_000 % 2 == 1;
      if (random.nextInt(9000) == 0) {
        table = table.cleared();
        serials.clear();
        order.clear();
      } else if (random.nextInt(10) < (isDraining ? 9 : 2)) {
        Key removed = isDraining && !order.isEmpty() ? order.firstEntry().getValue() : key;
        assertEquals(serials.containsKey(removed), remove(removed));
        order.remove(serials.getOrDefault(removed, -1L));
        serials.remove(removed);
      } else if (serials.putIfAbsent(key, insertions) == null) {
        order.put(insertions++, key);
        add(key);
      }

      assertEquals(serials.size(), table.size());
      int found = find(key);
      assertEquals(serials.get(key), found < 0 ? null : table.serialAt(found));
      int atHome = table.findAtHome(key.first, key.second);
      assertTrue(atHome == found || atHome == PackedKeyTable.UNSURE || key.object != null);

      if (random.nextInt(3) == 0) {
        position = table.positionAfter(position, serial);
        Map.Entry<Long, Key> next = order.higherEntry(serial);
        assertEquals(
            next == null ? null : next.getValue(), position < table.end() ? keyAt(position) : null);
        serial = next == null ? -1 : table.serialAt(position);
        position = next == null ? -1 : position;
      }
    }
  }

  static Stream<Named<LongFunction<Key>>> regularKeys() {
    return Stream.of(
        Named.of("integers", n -> new Key(n, 0, null)),
        Named.of("doubles", n -> new Key(Double.doubleToLongBits((double) n), 0, null)),
        Named.of("one Long.hashCode", n -> new Key(n << 32 | n, 0, null)),
        Named.of("only top bits", n -> new Key(n << 55, n >>> 9 << 55, null)),
        Named.of("equal words", n -> new Key(n, n, null)),
        Named.of("opposite words", n -> new Key(n, -n, null)));
  }

  @ParameterizedTest
  @MethodSource("regularKeys")
  void regularKeysAreNearlyAllFoundAtHome(LongFunction<Key> keys) {
    int count = 100_000;
    for (int n = 0; n < count; n++) {
      add(keys.apply(n));
    }
    int atHome = 0;
    for (int n = 0; n < count; n++) {
      Key key = keys.apply(n);
      atHome += table.findAtHome(key.first, key.second) == n ? 1 : 0;
    }
    assertTrue(atHome > count * 0.95, atHome + " at home");
    assertTrue(table.stats().longestProbe() < 16, () -> table.stats().toString());
  }

  @Test
  void capacityFollowsTheLiveKeys() {
    for (int n = 0; n < 1_000_000; n++) {
      add(new Key(n, 0, null));
      remove(new Key(n - 5, 0, null));
    }
    assertEquals(5, table.size());
    assertTrue(table.capacity() <= 40, () -> table.stats().toString());
  }

  @Test
  void aFullTableRefusesAKey() {
    assertThrows(IllegalStateException.class, () -> table.add(1, 0, null));
  }
}
