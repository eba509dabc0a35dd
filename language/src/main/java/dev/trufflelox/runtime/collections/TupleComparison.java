package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import dev.trufflelox.runtime.values.Values;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Walks two tuples side by side, as far as their first difference. That decides both {@code ==} and
 * their order. There is no recursion, so tuples nest to any depth.
 */
public final class TupleComparison {
  /** After so many inner tuples, a walk starts to remember the pairs that it has been through. */
  private static final int VISITS_BEFORE_REMEMBERING = 256;

  private static final Comparator<Object> EQUALITY = (a, b) -> Values.areEqual(a, b) ? 0 : 1;

  /** Where to go on once two inner tuples have turned out equal. */
  private record Outer(LoxTuple left, LoxTuple right, int index, @Nullable Outer outer) {}

  private TupleComparison() {}

  @TruffleBoundary
  public static boolean areEqual(LoxTuple left, LoxTuple right) {
    return left.size() == right.size() && compare(left, right, EQUALITY) == 0;
  }

  /**
   * Orders tuples by their first elements that differ, or else by size.
   *
   * @param others compares two elements, unless both are tuples, or numbers other than NaN
   */
  @TruffleBoundary
  public static int compare(LoxTuple first, LoxTuple second, Comparator<Object> others) {
    LoxTuple left = first;
    LoxTuple right = second;
    int index = 0;
    Outer outer = null;
    int visits = 0;
    // Tuples that share their halves have exponentially many paths, but few pairs.
    Set<List<LoxTuple>> visited = null;
    while (true) {
      if (index == left.size() || index == right.size()) {
        if (left.size() != right.size() || outer == null) {
          return left.size() - right.size();
        }
        left = outer.left;
        right = outer.right;
        index = outer.index;
        outer = outer.outer;
      } else if (left.reference(index) instanceof LoxTuple a
          && right.reference(index) instanceof LoxTuple b) {
        index++;
        if (++visits == VISITS_BEFORE_REMEMBERING) {
          visited = new HashSet<>();
        }
        boolean isKnownEqual =
            (a == b && TupleHash.isKnownToLackNaN(a))
                || (visited != null && !visited.add(List.of(a, b)));
        if (!isKnownEqual) {
          outer = new Outer(left, right, index, outer);
          left = a;
          right = b;
          index = 0;
          TruffleSafepoint.poll(null);
        }
      } else {
        int order = compareAt(left, right, index++, others);
        if (order != 0) {
          return order;
        }
      }
    }
  }

  private static int compareAt(
      LoxTuple left, LoxTuple right, int index, Comparator<Object> others) {
    if (left.holdsNumber(index) && right.holdsNumber(index)) {
      double a = left.number(index);
      double b = right.number(index);
      if (a == b) {
        return 0;
      } else if (a < b) {
        return -1;
      } else if (a > b) {
        return 1;
      }
    }
    return others.compare(left.get(index), right.get(index));
  }
}
