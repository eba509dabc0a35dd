package dev.trufflelox.interop.foreign;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedTypeException;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.values.ExportedCollection;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gets a list to an overload that takes a {@code Collection} or an {@code Iterable}. Truffle can
 * convert a list to those, but when it chooses among overloads it counts them as interfaces like
 * any other, which need a value with members. An {@link ExportedCollection} has none.
 */
final class CollectionOverloads {
  private CollectionOverloads() {}

  /** Whether a list as this argument must claim to have members for an overload to accept it. */
  static boolean needsMembers(List<Overload> overloads, int index, int count) {
    boolean takesCollection = false;
    for (Overload overload : overloads) {
      Class<?> type = overload.typeOf(index, count);
      if (type == List.class || type == Map.class) {
        return false;
      }
      takesCollection |= isCollection(type);
    }
    return takesCollection;
  }

  /** After Truffle's own choice has failed, invokes each such overload by its signature. */
  @TruffleBoundary
  static Object retry(
      Object target, List<Overload> overloads, Object[] passed, UnsupportedTypeException rejection)
      throws InteropException {
    InteropLibrary interop = InteropLibrary.getUncached();
    int[] lists =
        IntStream.range(0, passed.length)
            .filter(i -> passed[i] instanceof ExportedCollection)
            .toArray();
    if (lists.length > 0 && LoxContext.get(null).env().isHostFunction(target)) {
      // A method that the host handed over hides its class, so there is no overload to name.
      Arrays.stream(lists).forEach(i -> ((ExportedCollection) passed[i]).showMembers());
      return interop.execute(target, passed);
    }
    UnsupportedTypeException lastRejection = rejection;
    for (Overload overload : overloads) {
      if (Arrays.stream(lists).anyMatch(i -> isCollection(overload.typeOf(i, passed.length)))
          && interop.isMemberInvocable(target, overload.signature())) {
        try {
          return interop.invokeMember(target, overload.signature(), passed);
        } catch (UnsupportedTypeException e) {
          lastRejection = e;
        }
      }
    }
    throw lastRejection;
  }

  private static boolean isCollection(@Nullable Class<?> type) {
    return type == Collection.class || type == Iterable.class;
  }
}
