package dev.trufflelox.tests.storage;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.tests.support.CapturedContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Sets, heaps and tuple keys behave as the JDK's collections do. Each test writes a program of
 * random steps, and the lines that its model says the program prints. A model knows a key by its
 * literal, which is also how it prints.
 */
class SetAndHeapModelTest {
  private static final int STEPS = 1500;

  /** On both sides of each width that a packed element may have. */
  private static final List<String> NUMBERS =
      List.of(
          "0",
          "1",
          "-1",
          "2047",
          "2048",
          "-2049",
          "32767",
          "32768",
          "-8388608",
          "8388608",
          "140737488355327",
          "140737488355328",
          "9007199254740991",
          "-9007199254740992",
          "0.1",
          "0.5");

  private static final List<String> OTHERS =
      List.of(
          "\"a\"",
          "\"\"",
          "\"é€\"",
          "\"7 bytes\"",
          "\"of eight\"",
          "\"twelve bytes\"",
          "\"just thirteen\"",
          "\"fourteen bytes\"",
          "\"fifteen of them\"",
          "\"a string that is too long to pack\"",
          "nil",
          "true",
          "false");

  private final Random random = new Random(15);
  private final StringBuilder program = new StringBuilder();
  private final List<String> expected = new ArrayList<>();

  private void step(String expression, Object printed) {
    program.append("print ").append(expression).append(";\n");
    expected.add(printed.toString());
  }

  private void check(String tables) {
    try (var lox = new CapturedContext(CapturedContext.builder().option("lox.Tables", tables))) {
      assertEquals(expected, lox.run(program.toString()).lines().toList());
    }
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private String anyValue(int depth) {
    if (depth == 0 || random.nextInt(5) == 0) {
      return oneOf(random.nextInt(3) == 0 ? OTHERS : NUMBERS);
    }
    int size = random.nextBoolean() ? 2 : 2 + random.nextInt(8);
    int inner = random.nextInt(4) == 0 ? depth - 1 : 0;
    boolean isSmall = random.nextInt(3) == 0;
    return Stream.generate(() -> isSmall ? smallElement() : anyValue(inner))
        .limit(size)
        .collect(joining(", ", "(", ")"));
  }

  private String smallElement() {
    if (random.nextInt(8) == 0) {
      return oneOf(OTHERS);
    }
    int number = random.nextInt(5) - 2;
    return random.nextInt(4) == 0 ? "(" + number + ", " + random.nextInt(2) + ")" : "" + number;
  }

  private List<String> someKeys() {
    return Stream.generate(() -> anyValue(3)).limit(150).toList();
  }

  private static String asSet(Set<String> elements) {
    return "Set(" + elements + ")";
  }

  @ParameterizedTest
  @ValueSource(strings = {"linear", "robin-hood", "swiss"})
  void aSetIsALinkedHashSet(String tables) {
    // These sites meet every kind of key, and those in the steps meet one.
    program.append("var s = Set(); var add = fun (k) { return s.add(k); };\n");
    Set<String> model = new LinkedHashSet<>();
    List<String> keys = someKeys();
    for (int i = 0; i < STEPS; i++) {
      String key = oneOf(keys);
      if (i % 50 == 0) {
        combine(model, keys);
      }
      switch (random.nextInt(5)) {
        case 0 -> step("s.has(" + key + ")", model.contains(key));
        case 1 -> step("s.add(" + key + ")", model.add(key));
        case 2 -> step("add(" + key + ")", model.add(key));
        default -> step("s.remove(" + key + ")", model.remove(key));
      }
    }
    check(tables);
  }

  private void combine(Set<String> model, List<String> keys) {
    Set<String> other = new LinkedHashSet<>();
    Stream.generate(() -> oneOf(keys)).limit(random.nextInt(120)).forEach(other::add);
    String operation = oneOf(List.of("union", "union", "intersection", "difference"));
    switch (operation) {
      case "union" -> model.addAll(other);
      case "intersection" -> model.retainAll(other);
      default -> model.removeAll(other);
    }
    step("s = s." + operation + "(" + asSet(other) + ")", asSet(model));
  }

  @ParameterizedTest
  @ValueSource(strings = {"linear", "robin-hood", "swiss"})
  void aMapWithTupleKeysIsALinkedHashMap(String tables) {
    program.append("var m = [:]; fun get(k) { return m.get(k, -1); }\n");
    Map<String, Integer> model = new LinkedHashMap<>();
    List<String> keys = someKeys();
    for (int i = 0; i < STEPS; i++) {
      String key = oneOf(keys);
      switch (random.nextInt(4)) {
        case 0 -> step("get(" + key + ")", model.getOrDefault(key, -1));
        case 1 -> step("m[" + key + "] or -1", model.getOrDefault(key, -1));
        case 2 ->
            step("m.remove(" + key + ") or -1", Objects.requireNonNullElse(model.remove(key), -1));
        default -> {
          model.put(key, i);
          step("m[" + key + "] = " + i, i);
        }
      }
      if (i % 100 == 0) {
        step(
            "(m = m.copy()).entries()",
            model.entrySet().stream()
                .map(e -> "(" + e.getKey() + ", " + e.getValue() + ")")
                .toList());
      }
    }
    check(tables);
  }

  /** Each form of element is in the order of its three digits. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          linear     | Heap()                             | 1%d%d%d
          robin-hood | Heap()                             | (%d, %d, %d)
          swiss      | Heap()                             | (%d, (%d, "%d"))
          linear     | Heap()                             | ((%d, %d), %d)
          robin-hood | Heap()                             | ("word %d%d", %d)
          swiss      | Heap()                             | ("%d", "%d%d")
          linear     | Heap()                             | (0, (%d, %d, %d))
          swiss      | Heap()                             | (0, %d, 13107%d, %d)
          linear     | Heap(fun (a, b) { return a - b; }) | 1%d%d%d
          swiss      | Heap(fun (a, b) { return a == b ? 0 : min(a, b) == a ? -1 : 1; }) | (%d, %d, %d)
          """)
  void aHeapIsAPriorityQueue(String tables, String heap, String form) {
    program.append("var h = ").append(heap).append(";\n");
    PriorityQueue<String> model = new PriorityQueue<>();
    for (int i = 0; i < STEPS; i++) {
      if (model.isEmpty() || random.nextInt(STEPS) > i) {
        String element = form.formatted(random.nextInt(9), random.nextInt(9), random.nextInt(9));
        model.add(element);
        step("h.push(" + element + ") or h.peek()", model.element());
      } else {
        step("h.pop()", model.remove());
      }
    }
    step("List(h).sort()", model.stream().sorted().toList());
    check(tables);
  }
}
