package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import java.util.Arrays;

/**
 * Sorts in the {@link NaturalOrder}, and keeps equal elements as they were. An interrupt changes
 * nothing.
 */
final class NaturalSort {
  private record Entry(double rank, Object key, Object element) {}

  private NaturalSort() {}

  @TruffleBoundary
  static void sort(LoxList list, BuiltinNode caller) {
    if (list.size() > 0 && list.get(0) instanceof LoxString) {
      sortStrings(list, caller);
    } else if (list.size() > 0 && list.get(0) instanceof LoxTuple) {
      Object[] tuples = list.toArray(caller);
      list.replaceWith(new LoxList(sortedBy(tuples, tuples, caller)));
    } else {
      sortNumbers(list, caller);
    }
  }

  /** A new array of the elements, in the order of their keys. */
  @TruffleBoundary
  static Object[] sortedBy(Object[] elements, Object[] keys, BuiltinNode caller) {
    NaturalOrder order = new NaturalOrder(caller);
    Entry[] entries = new Entry[elements.length];
    for (int i = 0; i < entries.length; i++) {
      entries[i] = new Entry(order.rankAmong(keys[0], keys[i]), keys[i], elements[i]);
      Safepoints.pollSometimes(caller, i);
    }
    Arrays.sort(
        entries,
        (a, b) -> {
          TruffleSafepoint.poll(caller);
          return a.rank < b.rank ? -1 : a.rank > b.rank ? 1 : order.compare(a.key, b.key);
        });
    Object[] sorted = new Object[entries.length];
    for (int i = 0; i < sorted.length; i++) {
      sorted[i] = entries[i].element;
    }
    return sorted;
  }

  private static void sortNumbers(LoxList list, BuiltinNode caller) {
    double[] numbers = new double[list.size()];
    for (int i = 0; i < numbers.length; i++) {
      boolean isNumber = list.holdsNumbers() || list.object(i) instanceof Double;
      if (isNumber) {
        numbers[i] = list.holdsNumbers() ? list.number(i) : (Double) list.object(i);
      }
      if (!isNumber || Double.isNaN(numbers[i])) {
        throw unordered(caller, list, i);
      }
    }
    list.replaceWith(new LoxList(NumberSort.sorted(numbers, caller)));
  }

  private static void sortStrings(LoxList list, BuiltinNode caller) {
    LoxString[] strings = new LoxString[list.size()];
    for (int i = 0; i < strings.length; i++) {
      if (!(list.object(i) instanceof LoxString string)) {
        throw unordered(caller, list, i);
      }
      strings[i] = string;
      Safepoints.pollSometimes(caller, i);
    }
    StringSort.sort(strings, caller);
    list.replaceWith(new LoxList(Arrays.copyOf(strings, strings.length, Object[].class)));
  }

  private static LoxError unordered(BuiltinNode caller, LoxList list, int index) {
    Object element = list.get(index);
    if (element instanceof LoxTuple) {
      return new NaturalOrder(caller).unordered(list.get(0), element, "");
    }
    return caller.expected("only numbers, only strings, or a function to compare with", element);
  }
}
