package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** Prints numbers: the shortest digits that read back, laid out as JavaScript does. */
public final class Numbers {
  private static final double EXACT_INTEGERS = 0x1p53;
  private static final int MAX_PLAIN_DIGITS = 21;
  private static final int MAX_LEADING_ZEROS = 6;

  /** Two decimals of this many digits never read as the same normal double. */
  private static final int UNAMBIGUOUS_DIGITS = 15;

  /** Before JDK 19, {@code Double.toString} sometimes gives more digits than it needs. */
  private static final boolean JDK_PRINTS_SHORTEST = Runtime.version().feature() >= 19;

  private Numbers() {}

  @TruffleBoundary
  public static String format(double value) {
    if (value == 0) {
      return 1 / value < 0 ? "-0" : "0";
    }
    if (Math.abs(value) < EXACT_INTEGERS && value == Math.rint(value)) {
      return Long.toString((long) value);
    }
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    String magnitude = layOut(shortest(Math.abs(value)));
    return value < 0 ? "-" + magnitude : magnitude;
  }

  private static BigDecimal shortest(double value) {
    BigDecimal printed = BigDecimal.valueOf(value).stripTrailingZeros();
    boolean isShortest =
        value >= Double.MIN_NORMAL
            && (JDK_PRINTS_SHORTEST || printed.precision() <= UNAMBIGUOUS_DIGITS);
    return isShortest ? printed : searchShortest(value);
  }

  static BigDecimal searchShortest(double value) {
    BigDecimal exact = new BigDecimal(value);
    for (int digits = 1; ; digits++) {
      // Just above a power of two, the nearest decimal may miss where the next one up does not.
      for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP)) {
        BigDecimal rounded = exact.round(new MathContext(digits, mode));
        if (Double.parseDouble(rounded.toString()) == value) {
          return rounded.stripTrailingZeros();
        }
      }
    }
  }

  private static String layOut(BigDecimal value) {
    int exponent = value.precision() - value.scale() - 1;
    if (-MAX_LEADING_ZEROS <= exponent && exponent < MAX_PLAIN_DIGITS) {
      return value.toPlainString();
    }
    return value.movePointLeft(exponent).stripTrailingZeros().toPlainString()
        + (exponent < 0 ? "e" : "e+")
        + exponent;
  }
}
