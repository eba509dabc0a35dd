package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * {@code ==} for foreign values.
 *
 * <p>A decimal or an enum constant may have a stand-in: the Lox number or string that it equals.
 * Two Java objects compare by {@code equals}, decimals at any scale. So constants of two enums
 * differ even if both equal one string. Java's lists and maps, and the values of other languages,
 * compare by identity.
 */
public final class ForeignEquality {
  private ForeignEquality() {}

  /** At least one of the two is foreign. */
  @TruffleBoundary
  public static boolean areEqual(Object left, Object right) {
    if (!Values.isForeign(left)) {
      return standsFor(right, left);
    }
    if (!Values.isForeign(right)) {
      return standsFor(left, right);
    }
    InteropLibrary interop = InteropLibrary.getUncached();
    if (left == right || interop.isIdentical(left, right, interop)) {
      return true;
    }
    Object a = javaValue(left);
    Object b = javaValue(right);
    return a != null && b != null && ForeignValues.callJava(() -> a.equals(b));
  }

  private static boolean standsFor(Object foreign, Object own) {
    Object standIn = standIn(foreign);
    return standIn != null && Values.areEqualOwn(standIn, own);
  }

  /** The {@code Double} or {@link LoxString} that the value is equal to, or null. */
  @TruffleBoundary
  public static @Nullable Object standIn(Object foreign) {
    Object java = ForeignValues.asJava(foreign);
    if (java instanceof BigDecimal decimal) {
      double number = decimal.doubleValue();
      boolean printsAlike =
          Double.isFinite(number) && new BigDecimal(Numbers.format(number)).compareTo(decimal) == 0;
      return printsAlike ? number : null;
    }
    return java instanceof Enum<?> constant ? LoxString.of(constant.name()) : null;
  }

  /** For a value that has no stand-in. Equal values have equal hashes. */
  @TruffleBoundary
  public static int hash(Object foreign) {
    Object java = javaValue(foreign);
    if (java != null) {
      return ForeignValues.callJava(java::hashCode);
    }
    try {
      // One foreign object may reach Lox in several wrappers.
      return InteropLibrary.getUncached().identityHashCode(foreign);
    } catch (UnsupportedMessageException e) {
      return System.identityHashCode(foreign);
    }
  }

  /** The object whose {@code equals} decides for the value, or null if its identity does. */
  private static @Nullable Object javaValue(Object foreign) {
    Object java = ForeignValues.asJava(foreign);
    if (java instanceof BigDecimal decimal) {
      return decimal.stripTrailingZeros();
    }
    // What javaType gives and what getClass gives hold one Class, but have different members.
    return java instanceof List || java instanceof Map || java instanceof Class ? null : java;
  }
}
