package dev.trufflelox.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.tests.support.CapturedContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Lists behave as an {@code ArrayList} does, though slices share their parent's storage. */
class ListModelTest {
  private static final int LISTS_IN_USE = 6;

  enum Elements {
    NUMBERS,
    STRINGS,
    MOSTLY_NUMBERS
  }

  private record Twins(Value list, List<Object> model) {}

  @AutoClose private final CapturedContext lox = new CapturedContext();
  private final Random random = new Random(9);
  private final Map<String, Value> functions = new HashMap<>();

  private Value call(String body, Twins twins, int index, Object value) {
    return functions
        .computeIfAbsent("(fun (xs, i, v) { " + body + " })", lox::valueOf)
        .execute(twins.list, index, value);
  }

  private Object any(Elements kind) {
    int number = random.nextInt(1000);
    boolean isString =
        kind == Elements.STRINGS || (kind == Elements.MOSTLY_NUMBERS && random.nextInt(150) == 0);
    return isString ? "s" + number : number;
  }

  /** Favours the two ends, and the places beside them. */
  private int indexUpTo(int last) {
    return switch (random.nextInt(6)) {
      case 0, 1 -> 0;
      case 2, 3 -> last;
      case 4 -> random.nextBoolean() ? Math.min(1, last) : Math.max(0, last - 1);
      default -> random.nextInt(last + 1);
    };
  }

  @ParameterizedTest
  @EnumSource
  void slicesOfSlicesAllStayInUse(Elements kind) {
    for (int family = 0; family < 80; family++) {
      Twins first = new Twins(lox.valueOf("[]"), new ArrayList<>());
      for (int i = random.nextInt(family % 4 == 0 ? 6 : 130); i > 0; i--) {
        push(first, any(kind));
      }
      List<Twins> all = new ArrayList<>(List.of(first));
      for (int step = 0; step < 50; step++) {
        Twins chosen = all.get(random.nextInt(all.size()));
        if (random.nextInt(4) == 0) {
          all.add(slice(chosen));
        } else {
          change(chosen, any(kind));
        }
        for (Twins twins : all) {
          assertEquals(
              twins.model.stream().map(Object::toString).collect(Collectors.joining(" ")),
              call("return xs.join(\" \");", twins, 0, 0).asString(),
              "family " + family + ", step " + step);
        }
        if (all.size() > LISTS_IN_USE) {
          all.remove(random.nextInt(all.size()));
        }
      }
    }
  }

  private Twins slice(Twins parent) {
    int size = parent.model.size();
    int from = indexUpTo(size / 4);
    int to = size - indexUpTo(size / 4);
    return new Twins(
        call("return xs.slice(i, v);", parent, from, to),
        new ArrayList<>(parent.model.subList(from, to)));
  }

  private void push(Twins twins, Object value) {
    call("xs.push(v);", twins, 0, value);
    twins.model.add(value);
  }

  private void change(Twins twins, Object value) {
    List<Object> model = twins.model;
    int last = model.size() - 1;
    switch (random.nextInt(model.isEmpty() ? 8 : 16)) {
      case 0, 1, 2 -> push(twins, value);
      case 3, 4, 5 -> {
        int index = indexUpTo(model.size());
        call("xs.insert(i, v);", twins, index, value);
        model.add(index, value);
      }
      case 6 -> {
        call("xs.reverse();", twins, 0, 0);
        Collections.reverse(model);
      }
      case 7 -> sort(twins);
      case 8, 9 -> {
        int index = indexUpTo(last);
        call("xs[i] = v;", twins, index, value);
        model.set(index, value);
      }
      case 10, 11, 12 ->
          assertEquals(model.remove(last), call("return xs.pop();", twins, 0, 0).as(Object.class));
      default -> {
        int index = indexUpTo(last);
        assertEquals(
            model.remove(index), call("return xs.removeAt(i);", twins, index, 0).as(Object.class));
      }
    }
  }

  private void sort(Twins twins) {
    List<Object> model = twins.model;
    if (random.nextBoolean() && model.stream().allMatch(Integer.class::isInstance)) {
      call("xs.sort();", twins, 0, 0);
      model.sort(Comparator.comparing(Integer.class::cast));
    } else {
      boolean isNatural = random.nextBoolean() && model.stream().allMatch(String.class::isInstance);
      String compare = isNatural ? "" : "fun (a, b) { return str(a).compare(str(b)); }";
      call("xs.sort(" + compare + ");", twins, 0, 0);
      model.sort(Comparator.comparing(Object::toString));
    }
  }
}
