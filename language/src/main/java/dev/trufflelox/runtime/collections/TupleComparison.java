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

  /** What a shortcut returns for a comparison that the walk must make. */
  private static final int UNDECIDED = 2;

  private static final Comparator<Object> EQUALITY = (a, b) -> Values.areEqual(a, b) ? 0 : 1;

  /** Where to go on once two inner tuples have turned out equal. */
  private record Outer(LoxTuple left, LoxTuple right, int index, @Nullable Outer outer) {}

  private TupleComparison() {}

  public static boolean areEqual(LoxTuple left, LoxTuple right) {
    return areSimple(left, right)
        ? areSimpleEqual(left, right)
        : left.size() == right.size() && compare(left, right, EQUALITY) == 0;
  }

  /**
   * Whether both are the same few numbers long, as most are. Those are compared by their fields.
   */
  public static boolean areSimple(LoxTuple left, LoxTuple right) {
    return left.hasOnlyNumbers()
        && right.hasOnlyNumbers()
        && left.size() == right.size()
        && left.size() <= LoxTuple.FIELDS;
  }

  public static boolean areSimpleEqual(LoxTuple a, LoxTuple b) {
    return a.number0 == b.number0
        && a.number1 == b.number1
        && a.number2 == b.number2
        && a.number3 == b.number3;
  }

  private static int compareSimple(LoxTuple a, LoxTuple b) {
    if (a.number0 != b.number0) {
      return orderOf(a.number0, b.number0);
    } else if (a.number1 != b.number1) {
      return orderOf(a.number1, b.number1);
    } else if (a.number2 != b.number2) {
      return orderOf(a.number2, b.number2);
    }
    return a.number3 == b.number3 ? 0 : orderOf(a.number3, b.number3);
  }

  /** For numbers that are not equal. */
  private static int orderOf(double a, double b) {
    return a < b ? -1 : a > b ? 1 : UNDECIDED;
  }

  /**
   * Orders tuples by their first elements that differ, or else by size.
   *
   * @param others compares two elements, unless both are tuples
   */
  @TruffleBoundary
  public static int compare(LoxTuple left, LoxTuple right, Comparator<Object> others) {
    int order = areSimple(left, right) ? compareSimple(left, right) : compareShallow(left, right);
    return order == UNDECIDED ? walk(left, right, others) : order;
  }

  /** A shortcut for such as {@code (cost, (x, y))}, where a number or a simple tuple differs. */
  private static int compareShallow(LoxTuple left, LoxTuple right) {
    for (int i = 0; i < left.size() && i < right.size(); i++) {
      Object a = left.reference(i);
      Object b = right.reference(i);
      if (a == null && b == null) {
        double x = left.number(i);
        double y = right.number(i);
        if (x != y) {
          return orderOf(x, y);
        }
      } else if (a instanceof LoxTuple x && b instanceof LoxTuple y && areSimple(x, y)) {
        int order = compareSimple(x, y);
        if (order != 0) {
          return order;
        }
      } else if (a != b || a instanceof LoxTuple) {
        return UNDECIDED;
      }
    }
    return Integer.compare(left.size(), right.size());
  }

  private static int walk(LoxTuple first, LoxTuple second, Comparator<Object> others) {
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
        int order = others.compare(left.get(index), right.get(index));
        index++;
        if (order != 0) {
          return order;
        }
      }
    }
  }
}
