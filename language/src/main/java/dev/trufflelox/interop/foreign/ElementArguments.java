package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.values.ForeignValues;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Boxes a number for a method of a Java collection as the collection's own numbers are boxed. As an
 * {@code Integer}, 1 would not be found in a {@code Set<Long>}, and would pollute a {@code
 * List<Double>}.
 */
final class ElementArguments {
  private static final Set<String> SEARCHES =
      Set.of("contains", "containsValue", "indexOf", "lastIndexOf", "remove");

  private ElementArguments() {}

  /** The number as an argument of a collection's or a map's method. */
  @TruffleBoundary
  static Object box(Object target, String method, int index, double number) {
    Object java = ForeignValues.asJava(target);
    return ForeignValues.callJava(() -> boxAmong(elementsOf(java, method, index), method, number));
  }

  private static Collection<?> elementsOf(@Nullable Object java, String method, int index) {
    if (java instanceof Map<?, ?> map) {
      return index == 0 && !method.equals("containsValue") ? map.keySet() : map.values();
    }
    return java instanceof Collection<?> elements ? elements : List.of();
  }

  /**
   * Whether every overload takes an {@code Object} there, which is what erasure leaves of a type
   * variable.
   */
  static boolean isErased(List<Overload> overloads, int index, int count) {
    for (Overload overload : overloads) {
      Class<?> type = overload.typeOf(index, count);
      if (type != null && type != Object.class) {
        return false;
      }
    }
    return true;
  }

  private static Object boxAmong(Collection<?> elements, String method, double number) {
    Iterator<?> iterator = elements.iterator();
    Object likely = JavaNumbers.boxedLike(iterator.hasNext() ? iterator.next() : null, number);
    // A search would miss the number in another wrapper class, and a set would hold it twice.
    return elements instanceof Set || SEARCHES.contains(method)
        ? JavaNumbers.boxedAsContained(likely, number, boxed -> contains(elements, boxed))
        : likely;
  }

  private static boolean contains(Collection<?> elements, Object boxed) {
    try {
      return elements.contains(boxed);
    } catch (ClassCastException e) {
      // A sorted set can't even look for a number of another class.
      return false;
    }
  }
}
