package dev.trufflelox.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.trufflelox.tests.support.CapturedContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Maps behave as a {@code LinkedHashMap} does, whatever they hold and however they came by it. */
class MapModelTest {
  private static final String PROGRAM =
      """
      class Thing {}
      var things = [true, false, nil, Thing, clock];
      for (var i = 0; i < 100; i += 1) things.push(i % 2 == 0 ? Thing() : []);
      fun thing(i) { return things[i]; }
      fun numberOf(thing) { return things.indexOf(thing); }

      fun get(map, key) { return map[key]; }
      fun put(map, key, value) { map[key] = value; }
      fun has(map, key) { return map.has(key); }
      fun remove(map, key) { return map.remove(key); }
      fun clear(map) { map.clear(); }
      fun keys(map) { return map.keys(); }
      fun values(map) { return map.values(); }
      fun walk(map, visit) { for (var key in map) if (!visit(key)) return false; return true; }
      fun empty() { return [:]; }
      """;

  private static final int THINGS = 105;
  private static final Thing NIL = new Thing(2);
  private static final double[] ODD_NUMBERS = {
    0.0, -0.0, 0.5, -1, 0x1p53, Double.MIN_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
  };

  enum Keys {
    NUMBERS,
    SHORT_STRINGS,
    STRINGS,
    THINGS,
    MIXED
  }

  /** A value that is equal only to itself, by its index in the program's list. */
  private record Thing(int index) {}

  /** The serial counts the insertions before this one, and so says what a walk has yet to see. */
  private record Entry(int serial, Object value) {}

  @AutoClose private final CapturedContext lox = new CapturedContext();
  private final Random random = new Random(7);
  private final RandomText texts = new RandomText(random, lox);
  private int insertions;

  @BeforeEach
  void declare() {
    lox.run(PROGRAM);
  }

  private Value call(String function, Object... arguments) {
    return lox.context().getBindings("lox").getMember(function).execute(arguments);
  }

  private Object toLox(Object value) {
    if (value instanceof Thing thing) {
      return call("thing", thing.index);
    }
    return value instanceof String text ? texts.build(text) : value;
  }

  private Object fromLox(Value value) {
    if (value.isNumber()) {
      return value.asDouble();
    }
    return value.isString() ? value.asString() : new Thing(call("numberOf", value).asInt());
  }

  private List<Object> elementsOf(Value list) {
    return IntStream.range(0, (int) list.getArraySize())
        .mapToObj(i -> fromLox(list.getArrayElement(i)))
        .toList();
  }

  private Object any(Keys kind) {
    return switch (kind) {
      case NUMBERS ->
          random.nextInt(5) == 0
              ? ODD_NUMBERS[random.nextInt(ODD_NUMBERS.length)]
              : (double) random.nextInt(1000);
      case SHORT_STRINGS -> texts.ofBytes(random.nextInt(16));
      case STRINGS -> texts.ofBytes(random.nextInt(71));
      case THINGS -> new Thing(random.nextInt(random.nextBoolean() ? 5 : THINGS));
      case MIXED -> any(oneOf(List.of(Keys.values())));
    };
  }

  private <T> T oneOf(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  /** A Lox map and its model. Each operation is done to both, and checked. */
  private final class Twins {
    final Value map;
    final Map<Object, Entry> model = new LinkedHashMap<>();

    Twins(Value map) {
      this.map = map;
    }

    private static Object withoutNegativeZero(Object key) {
      return key instanceof Double number ? number + 0.0 : key;
    }

    void expect(Object key, Object value) {
      model.merge(
          withoutNegativeZero(key),
          new Entry(insertions++, value),
          (old, fresh) -> new Entry(old.serial, value));
    }

    void put(Object key, Object value) {
      call("put", map, toLox(key), toLox(value));
      expect(key, value);
    }

    void remove(Object key) {
      Entry removed = model.remove(withoutNegativeZero(key));
      assertEquals(removed == null ? NIL : removed.value, fromLox(call("remove", map, toLox(key))));
    }

    void clear() {
      call("clear", map);
      model.clear();
    }

    void checkKey(Object key) {
      Entry entry = model.get(withoutNegativeZero(key));
      assertEquals(entry != null, call("has", map, toLox(key)).asBoolean(), key::toString);
      assertEquals(entry == null ? NIL : entry.value, fromLox(call("get", map, toLox(key))));
    }

    void checkAll() {
      assertEquals(model.size(), map.getHashSize());
      assertEquals(List.copyOf(model.keySet()), elementsOf(call("keys", map)));
      assertEquals(
          model.values().stream().map(Entry::value).toList(), elementsOf(call("values", map)));
    }
  }

  /** A walk that is in progress, and must meet each entry that is newer than the last it met. */
  private final class Walk {
    private final Twins twins;
    private int serial = -1;

    Walk(Twins twins) {
      this.twins = twins;
    }

    private List<Object> nextKeyIfAny() {
      return twins.model.keySet().stream().filter(key -> serialOf(key) > serial).limit(1).toList();
    }

    private int serialOf(Object key) {
      return twins.model.getOrDefault(key, new Entry(-1, NIL)).serial;
    }

    /** Walks in a Lox loop, and runs the body at each of at most so many keys. */
    void run(int limit, Runnable body) {
      int[] left = {limit};
      ProxyExecutable visit =
          arguments -> {
            Object key = fromLox(arguments[0]);
            assertEquals(nextKeyIfAny(), List.of(key));
            serial = serialOf(key);
            body.run();
            return --left[0] > 0;
          };
      if (call("walk", twins.map, visit).asBoolean()) {
        assertEquals(List.of(), nextKeyIfAny());
      }
    }
  }

  private void change(Twins twins, List<Object> keys, Keys values, int percentRemoved) {
    Object key = oneOf(keys);
    if (random.nextInt(100) < percentRemoved) {
      twins.remove(key);
    } else {
      twins.put(key, any(values));
    }
    twins.checkKey(random.nextBoolean() ? key : oneOf(keys));
  }

  private List<Object> several(Keys kind, int count) {
    return IntStream.range(0, count).mapToObj(i -> any(kind)).toList();
  }

  @ParameterizedTest
  @EnumSource
  void growingAndShrinking(Keys kind) {
    for (int count : new int[] {3, 9, 40, 250}) {
      Twins twins = new Twins(call("empty"));
      List<Object> keys = several(kind, count);
      for (Keys values : List.of(Keys.NUMBERS, Keys.MIXED, Keys.THINGS)) {
        for (int percentRemoved : new int[] {0, 50, 95}) {
          for (int step = 0; step < 10 + count; step++) {
            change(twins, keys, values, percentRemoved);
          }
          twins.checkAll();
        }
      }
      twins.clear();
      keys.forEach(twins::checkKey);
      twins.checkAll();
    }
  }

  @ParameterizedTest
  @EnumSource
  void severalWalksWhileTheMapChanges(Keys kind) {
    for (int round = 0; round < 12; round++) {
      Twins twins = new Twins(call("empty"));
      List<Object> keys = several(kind, 4 + round * round);
      keys.subList(0, keys.size() / 2).forEach(key -> twins.put(key, any(Keys.NUMBERS)));
      int percentRemoved = round % 3 * 35;
      Runnable change =
          () -> {
            if (random.nextInt(60) == 0) {
              twins.clear();
            }
            for (int step = random.nextInt(4); step > 0; step--) {
              change(twins, keys, Keys.MIXED, percentRemoved);
            }
          };
      new Walk(twins).run(12, () -> new Walk(twins).run(4, () -> new Walk(twins).run(3, change)));
      new Walk(twins).run(200, change);
      twins.checkAll();
    }
  }

  @Test
  void aWalkOutlastsTheRemovalOfNearlyEverything() {
    Twins twins = new Twins(call("empty"));
    IntStream.range(0, 2000).forEach(i -> twins.put((double) i, i % 3 == 0 ? "v" : (double) i));
    new Walk(twins)
        .run(
            Integer.MAX_VALUE,
            () ->
                List.copyOf(twins.model.keySet()).stream()
                    .filter(key -> random.nextInt(4) == 0)
                    .forEach(twins::remove));
    twins.checkAll();
  }

  /** Some literals repeat a key. The maps of one first gain the same keys, and then go apart. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 4, 8, 9, 31, 40})
  void mapsFromOneLiteral(int size) {
    for (int round = 0; round < 4; round++) {
      List<String> names =
          IntStream.range(0, size)
              .mapToObj(i -> "é" + i + "x".repeat(random.nextInt(3) * random.nextInt(36)))
              .collect(Collectors.toCollection(ArrayList::new));
      if (round == 0 && size > 1) {
        names.set(size - 1, names.get(0));
      }
      List<Object> keys = new ArrayList<>(several(round == 1 ? Keys.MIXED : Keys.STRINGS, 12));
      keys.addAll(names);
      List<Twins> records = recordsWith(names);
      for (Twins record : records) {
        keys.subList(0, random.nextInt(12)).forEach(key -> record.put(key, any(Keys.MIXED)));
      }
      Value readLiterals = lox.valueOf("(fun (m) { return [" + each(names, "m[\"%s\"]") + "]; })");
      for (int step = 0; step < 40; step++) {
        Twins record = oneOf(records);
        assertEquals(
            names.stream()
                .map(name -> record.model.getOrDefault(name, new Entry(-1, NIL)).value)
                .toList(),
            elementsOf(readLiterals.execute(record.map)));
        if (step >= 10) {
          new Walk(record).run(2, () -> change(record, keys, Keys.MIXED, 20));
        }
      }
      records.forEach(Twins::checkAll);
    }
  }

  private static String each(List<String> names, String format) {
    return names.stream().map(format::formatted).collect(Collectors.joining(", "));
  }

  private List<Twins> recordsWith(List<String> names) {
    String entries = names.isEmpty() ? ":" : each(names, "\"%s\": next()");
    Value literal = lox.valueOf("(fun (next) { return [" + entries + "]; })");
    List<Twins> records = new ArrayList<>();
    for (Keys kind : List.of(Keys.NUMBERS, Keys.THINGS, Keys.MIXED, Keys.NUMBERS, Keys.MIXED)) {
      List<Object> values = several(kind, names.size());
      var remaining = values.iterator();
      Twins record = new Twins(literal.execute((ProxyExecutable) none -> toLox(remaining.next())));
      IntStream.range(0, names.size()).forEach(i -> record.expect(names.get(i), values.get(i)));
      records.add(record);
    }
    return records;
  }

  @ParameterizedTest
  @ValueSource(strings = {"[:]", "[1: 2]", "[\"a\": 1]", "[nil: 1, 0: \"b\"]"})
  void nanIsNoKeyEvenWhereOtherNumbersHaveBeen(String literal) {
    Value map = lox.valueOf(literal);
    String before = map.toString();
    for (String function : List.of("get", "put", "has", "remove")) {
      int arity = function.equals("put") ? 3 : 2;
      call(function, Arrays.copyOf(new Object[] {call("empty"), 5, 1}, arity));
      Object[] arguments = Arrays.copyOf(new Object[] {map, Double.NaN, 1}, arity);
      assertEquals(
          "Map key can't be NaN.",
          assertThrows(PolyglotException.class, () -> call(function, arguments)).getMessage());
    }
    assertEquals(before, map.toString());
  }
}
