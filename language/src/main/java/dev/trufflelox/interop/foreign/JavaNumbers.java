package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import dev.trufflelox.runtime.values.ForeignValues;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.Nil;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the wrapper class ({@code Integer}, {@code Long}...) for a number that goes into a Java
 * collection. Generic types are erased, so the choice follows what the collection already holds.
 */
final class JavaNumbers {
  private static final List<Class<?>> WRAPPERS =
      List.of(Integer.class, Long.class, Double.class, Short.class, Byte.class, Float.class);

  private JavaNumbers() {}

  /** Whether the number is within the range of a float, but between two of them. */
  static boolean needsRounding(double number) {
    return Float.isFinite((float) number) && (float) number != number;
  }

  /** The key under which a Java map has this number, or would have it. */
  @TruffleBoundary
  static Object keyIn(Object map, double number) throws InteropException {
    InteropLibrary interop = InteropLibrary.getUncached();
    Object likely = boxedLike(first(interop.getHashKeysIterator(map)), number);
    return boxedAsContained(likely, number, key -> hasKey(map, key));
  }

  /** The number in the wrapper class in which a collection contains it, or else the likely one. */
  static Object boxedAsContained(Object likely, double number, Predicate<Object> isContained) {
    if (isContained.test(likely)) {
      return likely;
    }
    for (Class<?> box : WRAPPERS) {
      Object other = boxed(box, number);
      if (other != null && box != likely.getClass() && isContained.test(other)) {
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

  /**
   * The number to store in a Java map, boxed like the value that it replaces or the map's first.
   */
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

  /** The number, boxed like the element that it replaces. For a {@code Float} it is rounded. */
  @TruffleBoundary
  static Object replacing(@Nullable Object old, double number) {
    return old instanceof Float && needsRounding(number)
        ? (Object) (float) number
        : boxedLike(old, number);
  }

  /** The number in the same wrapper class as the sample, if that holds it exactly. */
  static Object boxedLike(@Nullable Object sample, double number) {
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
