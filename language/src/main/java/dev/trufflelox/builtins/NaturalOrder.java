package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import java.util.Arrays;

/** {@code sort()}: numbers by value, or strings by code point. An interrupt changes nothing. */
final class NaturalOrder {
  private NaturalOrder() {}

  @TruffleBoundary
  static void sort(LoxList list, BuiltinNode caller) {
    if (list.size() > 0 && list.get(0) instanceof LoxString) {
      sortStrings(list, caller);
    } else {
      sortNumbers(list, caller);
    }
  }

  private static void sortNumbers(LoxList list, BuiltinNode caller) {
    double[] numbers = new double[list.size()];
    for (int i = 0; i < numbers.length; i++) {
      boolean isNumber = list.holdsNumbers() || list.object(i) instanceof Double;
      if (isNumber) {
        numbers[i] = list.holdsNumbers() ? list.number(i) : (Double) list.object(i);
      }
      if (!isNumber || Double.isNaN(numbers[i])) {
        throw unordered(caller, list.get(i));
      }
    }
    list.replaceWith(new LoxList(NumberSort.sorted(numbers, caller)));
  }

  private static void sortStrings(LoxList list, BuiltinNode caller) {
    LoxString[] strings = new LoxString[list.size()];
    for (int i = 0; i < strings.length; i++) {
      if (!(list.object(i) instanceof LoxString string)) {
        throw unordered(caller, list.object(i));
      }
      strings[i] = string;
      Safepoints.pollSometimes(caller, i);
    }
    StringSort.sort(strings, caller);
    list.replaceWith(new LoxList(Arrays.copyOf(strings, strings.length, Object[].class)));
  }

  private static LoxError unordered(BuiltinNode caller, Object element) {
    return caller.expected("only numbers, only strings, or a function to compare with", element);
  }
}
