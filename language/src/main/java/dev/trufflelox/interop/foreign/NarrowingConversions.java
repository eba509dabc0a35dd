package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.trufflelox.runtime.values.FromLox;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  /** Tries without rounding, and then each overload's floats, from the fewest to the most. */
  @TruffleBoundary
  static Object retry(Object[] values, List<Overload> overloads, Attempt attempt)
      throws InteropException {
    try {
      return attempt.with(rounding(values, List.of()));
    } catch (UnsupportedTypeException withoutRounding) {
      for (List<Integer> positions : positionsToRound(values, overloads)) {
        try {
          return attempt.with(rounding(values, positions));
        } catch (UnsupportedTypeException expected) {
          // Another argument does not suit that overload. The first error says the most.
        }
      }
      throw withoutRounding;
    }
  }

  private static List<List<Integer>> positionsToRound(Object[] values, List<Overload> overloads) {
    List<Integer> inexact =
        IntStream.range(0, values.length)
            .filter(i -> values[i] instanceof Double number && JavaNumbers.needsRounding(number))
            .boxed()
            .toList();
    Stream<List<Integer>> byOverload =
        overloads.stream()
            .map(each -> inexact.stream().filter(i -> each.takesFloat(i, values.length)).toList());
    // All of them, for a field, and for a function whose parameters are not known.
    return Stream.concat(byOverload, Stream.of(inexact))
        .filter(positions -> !positions.isEmpty())
        .distinct()
        // Reflection lists overloads in no fixed order, so ties need a rule too.
        .sorted(Comparator.<List<Integer>>comparingInt(List::size).thenComparing(List::toString))
        .toList();
  }

  private static Object[] rounding(Object[] values, List<Integer> positions) {
    Object[] passed = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      Object value = FromLox.convert(values[i]);
      passed[i] = positions.contains(i) ? JavaLiteral.roundedForFloat(value) : value;
    }
    return passed;
  }
}
