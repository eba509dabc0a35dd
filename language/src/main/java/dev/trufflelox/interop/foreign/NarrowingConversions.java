package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.trufflelox.interop.foreign.JavaLiteral.Rounding;
import dev.trufflelox.runtime.values.FromLox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Passes numbers that Java has rejected once more, as a cast would: Lox has none. A number then
 * goes to a {@code byte}, a {@code short} or a {@code float} that holds it, and failing that is
 * rounded for a parameter of type {@code float}.
 */
final class NarrowingConversions {
  private NarrowingConversions() {}

  /** A call or a write. If it rejects the values' types, it has done nothing. */
  interface Attempt {
    Object with(Object[] values) throws InteropException;
  }

  /**
   * Tries without rounding, and then each overload's floats, from the fewest to the most. With no
   * overloads given, as for a lambda or a field, the parameters are unknown.
   */
  @TruffleBoundary
  static Object retry(Object[] values, List<Overload> overloads, Attempt attempt)
      throws InteropException {
    try {
      return attempt.with(rounding(values, List.of(), Rounding.NEVER));
    } catch (UnsupportedTypeException withoutRounding) {
      for (Object[] candidate : roundedCandidates(values, overloads)) {
        try {
          return attempt.with(candidate);
        } catch (UnsupportedTypeException expected) {
          // Another argument does not suit that overload. The first error says the most.
        }
      }
      throw withoutRounding;
    }
  }

  private static List<Object[]> roundedCandidates(Object[] values, List<Overload> overloads) {
    List<Integer> inexact =
        IntStream.range(0, values.length)
            .filter(i -> values[i] instanceof Double number && JavaNumbers.needsRounding(number))
            .boxed()
            .toList();
    List<Object[]> candidates = new ArrayList<>();
    if (overloads.isEmpty()) {
      // If rounding one argument is all that it takes, that one's parameter is a float.
      inexact.forEach(i -> candidates.add(rounding(values, List.of(i), Rounding.ALWAYS)));
      if (inexact.size() > 1) {
        candidates.add(rounding(values, inexact, Rounding.IF_ONLY_FLOAT_IS_WANTED));
      }
      return candidates;
    }
    overloads.stream()
        .map(each -> inexact.stream().filter(i -> each.takesFloat(i, values.length)).toList())
        .filter(positions -> !positions.isEmpty())
        .distinct()
        // Reflection lists overloads in no fixed order, so ties need a rule too.
        .sorted(Comparator.<List<Integer>>comparingInt(List::size).thenComparing(List::toString))
        .forEach(positions -> candidates.add(rounding(values, positions, Rounding.ALWAYS)));
    return candidates;
  }

  private static Object[] rounding(Object[] values, List<Integer> positions, Rounding rounding) {
    Object[] passed = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      Object value = FromLox.convert(values[i]);
      passed[i] = positions.contains(i) ? new JavaLiteral(value, rounding) : value;
    }
    return passed;
  }
}
