package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** Random programs, run on a table and on the JDK's map side by side. */
class ModelTest {
  enum Action {
    PUT,
    PUT_NULL,
    PUT_IF_ABSENT,
    REMOVE,
    MERGE,
    COMPUTE,
    REMOVE_BY_ITERATOR,
    ADVANCE,
    COPY,
    CLEAR
  }

  /** Does the action to a run of keys, so that a short program can make a table grow and split. */
  record Step(Action action, int firstKey, int count) {}

  private static Arbitrary<List<Step>> programs(int keys, int longestRun) {
    Arbitrary<Action> actions =
        Arbitraries.frequencyOf(
            Tuple.of(2, Arbitraries.of(Action.PUT, Action.REMOVE, Action.ADVANCE)),
            Tuple.of(3, Arbitraries.of(Action.class)));
    return Combinators.combine(actions, upTo(keys), upTo(longestRun))
        .as(Step::new)
        .list()
        .ofMinSize(10)
        .ofMaxSize(40);
  }

  private static Arbitrary<Integer> upTo(int limit) {
    return Arbitraries.integers().between(0, limit).withDistribution(RandomDistribution.uniform());
  }

  @Provide
  Arbitrary<List<Step>> small() {
    return programs(60, 24);
  }

  @Provide
  Arbitrary<List<Step>> large() {
    return programs(5000, 1500);
  }

  @Provide
  Arbitrary<HashQuality> usable() {
    return Arbitraries.of(HashQuality.GOOD, HashQuality.LOPSIDED, HashQuality.FEW_VALUES);
  }

  @Property(seed = "1", tries = 300)
  void smallTablesWithAnyHash(
      @ForAll HashQuality quality, @ForAll long salt, @ForAll("small") List<Step> program) {
    for (Variant variant : Variant.values()) {
      new Run(variant, variant.newMap(quality.hasher(), Keys.nextSalt(salt))).all(program);
    }
  }

  @Property(seed = "2", tries = 25)
  void swissTablesThatSplit(
      @ForAll("usable") HashQuality quality, @ForAll("large") List<Step> program) {
    new Run(Variant.SWISS, Variant.SWISS.newMap(quality.hasher())).all(program);
  }

  @Property(seed = "3", tries = 25)
  void largeTables(@ForAll Variant variant, @ForAll("large") List<Step> program) {
    new Run(variant, variant.newMap()).all(program);
  }

  private static final class Run {
    private final Variant variant;
    private final OpenMap<Integer, Integer> map;
    private final Map<Integer, Integer> model = new LinkedHashMap<>();

    /** A pass that stays open across the other steps, in the variants that allow it. */
    private Cursor<Integer, Integer> cursor;

    /** The entries that the pass must still visit, and those that it may. */
    private final Set<Integer> due = new LinkedHashSet<>();

    private final Set<Integer> optional = new HashSet<>();

    Run(Variant variant, OpenMap<Integer, Integer> map) {
      this.variant = variant;
      this.map = map;
    }

    void all(List<Step> program) {
      for (Step step : program) {
        perform(step);
        assertEquals(model, map);
        assertEquals(map, model);
        if (variant == Variant.ORDERED) {
          assertEquals(List.copyOf(model.keySet()), List.copyOf(map.keySet()));
        }
        Invariants.check(map);
      }
      while (cursor != null) {
        advance();
      }
    }

    private void perform(Step step) {
      switch (step.action) {
        case CLEAR -> {
          map.clear();
          model.clear();
          due.clear();
          optional.clear();
        }
        case COPY -> assertEquals(model, variant.copyOf(map));
        case REMOVE_BY_ITERATOR -> removeMultiplesOf(2 + step.count % 5);
        case ADVANCE -> {
          for (int i = 0; i < step.count / 3 && !variant.failsFast(); i++) {
            advance();
          }
        }
        default -> {
          for (int key = step.firstKey; key < step.firstKey + step.count; key++) {
            boolean wasPresent = model.containsKey(key);
            assertEquals(change(model, step, key), change(map, step, key));
            track(key, wasPresent);
          }
        }
      }
    }

    private static Integer change(Map<Integer, Integer> target, Step step, int key) {
      return switch (step.action) {
        case PUT -> target.put(key, step.count);
        case PUT_NULL -> target.put(key, null);
        case PUT_IF_ABSENT -> target.putIfAbsent(key, step.count);
        case MERGE -> target.merge(key, step.count, (a, b) -> a % 3 == 0 ? null : a + b);
        case COMPUTE -> target.compute(key, (k, old) -> old == null ? k : null);
        default -> target.remove(key);
      };
    }

    private void removeMultiplesOf(int divisor) {
      var unvisited = new HashSet<>(model.keySet());
      for (Iterator<Integer> keys = map.keySet().iterator(); keys.hasNext(); ) {
        int key = keys.next();
        assertTrue(unvisited.remove(key), "visited twice");
        if (key % divisor == 0) {
          keys.remove();
          model.remove(key);
          track(key, true);
        }
      }
      assertEquals(Set.of(), unvisited);
    }

    private void track(int key, boolean wasPresent) {
      if (!model.containsKey(key)) {
        due.remove(key);
        optional.remove(key);
      } else if (!wasPresent) {
        (variant == Variant.ORDERED ? due : optional).add(key);
      }
    }

    private void advance() {
      if (cursor == null) {
        cursor = map.cursor();
        due.clear();
        optional.clear();
        due.addAll(model.keySet());
      }
      if (!cursor.advance()) {
        assertEquals(Set.of(), due, "never visited");
        cursor = null;
        return;
      }
      Integer key = cursor.key();
      if (variant == Variant.ORDERED) {
        assertEquals(due.iterator().next(), key);
      }
      assertTrue(due.remove(key) || optional.remove(key), "removed, or visited twice");
      assertEquals(model.get(key), cursor.value());
    }
  }
}
