package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.collections.TupleComparison;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Values;
import java.util.Comparator;

/**
 * The order of values when no function is given: numbers by value, strings by code point, and
 * tuples by their first elements that are not {@code ==}. Any other pair is the caller's error.
 *
 * <p>A value's <i>rank</i> is a number that sums up how it starts. Of two values that {@linkplain
 * #rankAmong start alike}, the one of lower rank comes first. So a sort or a heap that keeps the
 * ranks at hand looks at the values only to break a tie.
 */
final class NaturalOrder implements Comparator<Object> {
  /** As many bytes of a string as a {@code double} holds exactly. */
  private static final int RANKED_BYTES = 6;

  private static final String IN_TUPLES = ", which are the first difference between two tuples";

  /** How a value starts. Two that start differently have no order. */
  private enum Start {
    NUMBER,
    STRING,
    NUMBER_IN_TUPLE,
    STRING_IN_TUPLE,
    OTHER_IN_TUPLE
  }

  private final BuiltinNode caller;

  private final Comparator<Object> elements =
      new Comparator<>() {
        @Override
        public int compare(Object a, Object b) {
          return Values.areEqual(a, b) ? 0 : compareScalars(a, b, IN_TUPLES);
        }
      };

  NaturalOrder(BuiltinNode caller) {
    this.caller = caller;
  }

  @Override
  @TruffleBoundary
  public int compare(Object a, Object b) {
    return a instanceof LoxTuple left && b instanceof LoxTuple right
        ? TupleComparison.compare(left, right, elements)
        : compareScalars(a, b, "");
  }

  private int compareScalars(Object a, Object b, String where) {
    if (a instanceof LoxString left && b instanceof LoxString right) {
      return left.compareText(right);
    } else if (a instanceof Double left
        && b instanceof Double right
        && !left.isNaN()
        && !right.isNaN()) {
      // Adding 0 turns -0 into 0.
      return Double.compare(left + 0.0, right + 0.0);
    }
    throw unordered(a, b, where);
  }

  /** The value's rank. It is an error if the value has no order with the sample. */
  @TruffleBoundary
  double rankAmong(Object sample, Object value) {
    double rank;
    if (value instanceof LoxTuple tuple
        && sample instanceof LoxTuple other
        && tuple.holdsNumber(0)
        && other.holdsNumber(0)) {
      rank = tuple.number(0);
    } else if (startOf(value) == startOf(sample)) {
      rank = rankOf(firstOf(value));
    } else {
      throw sample instanceof LoxTuple && value instanceof LoxTuple
          ? unordered(firstOf(sample), firstOf(value), IN_TUPLES)
          : unordered(sample, value, "");
    }
    if (Double.isNaN(rank)) {
      throw caller.error("can't order NaN");
    }
    return rank;
  }

  private Start startOf(Object value) {
    if (value instanceof LoxTuple tuple) {
      Object first = tuple.reference(0);
      return first == null
          ? Start.NUMBER_IN_TUPLE
          : first instanceof LoxString ? Start.STRING_IN_TUPLE : Start.OTHER_IN_TUPLE;
    } else if (value instanceof Double) {
      return Start.NUMBER;
    } else if (value instanceof LoxString) {
      return Start.STRING;
    }
    throw caller.error(
        "can't order " + Values.describe(value) + ", only numbers, strings and tuples");
  }

  private static Object firstOf(Object value) {
    return value instanceof LoxTuple tuple ? tuple.get(0) : value;
  }

  private static double rankOf(Object first) {
    if (first instanceof LoxString string) {
      long prefix = string.wordAt(0, Math.min(string.byteLength(), RANKED_BYTES));
      return (double) (Long.reverseBytes(prefix) >>> (Long.SIZE - RANKED_BYTES * Byte.SIZE));
    }
    return first instanceof Double number ? number : 0;
  }

  LoxError unordered(Object a, Object b, String where) {
    return caller.error("can't order " + Values.describe(a) + " and " + Values.describe(b) + where);
  }
}
