package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.trufflelox.runtime.values.ForeignValues;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.Nil;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the Java type that a Lox number should have, where the number alone does not tell. */
final class JavaNumbers {
  /** Each one doubles the attempts that a call may take. */
  private static final int MAX_ROUNDED_ARGUMENTS = 8;

  private static final List<Class<?>> BOXES =
      List.of(Integer.class, Long.class, Double.class, Short.class, Byte.class, Float.class);

  private JavaNumbers() {}

  /** A call or a write. If it refuses the values' types, it has done nothing. */
  interface Attempt {
    Object with(Object[] values) throws InteropException;
  }

  /**
   * Lox has no casts, so numbers that Java refused get more tries: as bytes, shorts and floats that
   * hold them exactly, and then rounded to floats. Counting through the subsets finds the smallest
   * that is accepted, so a number that goes to a double parameter is never rounded.
   */
  @TruffleBoundary
  static Object retryNarrowed(
      Object target, Object[] values, UnsupportedTypeException refusal, Attempt attempt)
      throws InteropException {
    if (!ForeignValues.isJava(target)) {
      throw refusal;
    }
    int[] inexact =
        IntStream.range(0, values.length)
            .filter(i -> values[i] instanceof Double number && needsRounding(number))
            .limit(MAX_ROUNDED_ARGUMENTS)
            .toArray();
    UnsupportedTypeException plainRefusal = refusal;
    for (int subset = 0; subset < 1 << inexact.length; subset++) {
      Object[] passed = Arrays.stream(values).map(FromLox::convert).toArray();
      for (int i = 0; i < inexact.length; i++) {
        if ((subset >> i & 1) != 0) {
          passed[inexact[i]] = new JavaLiteral(((Double) values[inexact[i]]).floatValue());
        }
      }
      try {
        return attempt.with(passed);
      } catch (UnsupportedTypeException e) {
        plainRefusal = subset == 0 ? e : plainRefusal;
      }
    }
    throw plainRefusal;
  }

  private static boolean needsRounding(double number) {
    return Float.isFinite((float) number) && (float) number != number;
  }

  /**
   * The key under which a Java map has this number, or would have it. Generic types are erased, so
   * the map's contents are all that tells a {@code Map<Long, V>} from a {@code Map<Integer, V>}.
   */
  @TruffleBoundary
  static Object keyIn(Object map, double number) throws InteropException {
    InteropLibrary interop = InteropLibrary.getUncached();
    Object likely = like(first(interop.getHashKeysIterator(map)), number);
    return firstHeld(likely, number, key -> hasKey(map, key));
  }

  /** The number in the first box that a collection holds it in, or else in the likely one. */
  static Object firstHeld(Object likely, double number, Predicate<Object> isHeld) {
    if (isHeld.test(likely)) {
      return likely;
    }
    for (Class<?> box : BOXES) {
      Object other = boxed(box, number);
      if (other != null && box != likely.getClass() && isHeld.test(other)) {
        return other;
      }
    }
    return likely;
  }

  /** A Java map's value for a number, or nil. */
  @TruffleBoundary
  static Object read(Object map, double number) throws InteropException {
    Object key = keyIn(map, number);
    return hasKey(map, key) ? InteropLibrary.getUncached().readHashValue(map, key) : Nil.NIL;
  }

  private static boolean hasKey(Object map, Object key) {
    try {
      return InteropLibrary.getUncached().isHashEntryReadable(map, key);
    } catch (AbstractTruffleException e) {
      // A sorted map can't even look for a key of another class.
      if (ForeignValues.isJavaException(e, ClassCastException.class)) {
        return false;
      }
      throw e;
    }
  }

  /** The number, to be stored in a Java map: like the value that it replaces, or else the first. */
  @TruffleBoundary
  static Object valueIn(Object map, Object key, double number) throws InteropException {
    InteropLibrary interop = InteropLibrary.getUncached();
    return replacing(
        hasKey(map, key)
            ? interop.readHashValue(map, key)
            : first(interop.getHashValuesIterator(map)),
        number);
  }

  private static @Nullable Object first(Object iterator) throws InteropException {
    InteropLibrary interop = InteropLibrary.getUncached();
    return interop.hasIteratorNextElement(iterator)
        ? interop.getIteratorNextElement(iterator)
        : null;
  }

  /** The number as an element in place of the old one. Among floats, it is rounded. */
  @TruffleBoundary
  static Object replacing(@Nullable Object old, double number) {
    return old instanceof Float && needsRounding(number)
        ? (Object) (float) number
        : like(old, number);
  }

  /** The number in the same class of box as the sample, if that holds it exactly. */
  static Object like(@Nullable Object sample, double number) {
    Object same = sample == null ? null : boxed(sample.getClass(), number);
    return same == null ? FromLox.convert(number) : same;
  }

  private static @Nullable Object boxed(Class<?> box, double number) {
    InteropLibrary interop = InteropLibrary.getUncached();
    // As a key in Lox, -0 is 0.
    Double whole = number + 0.0;
    try {
      if (box == Integer.class) {
        return interop.asInt(whole);
      } else if (box == Long.class) {
        return interop.asLong(whole);
      } else if (box == Short.class) {
        return interop.asShort(whole);
      } else if (box == Byte.class) {
        return interop.asByte(whole);
      } else if (box == Float.class) {
        return interop.asFloat(number);
      }
      return box == Double.class ? number : null;
    } catch (UnsupportedMessageException e) {
      return null;
    }
  }
}
