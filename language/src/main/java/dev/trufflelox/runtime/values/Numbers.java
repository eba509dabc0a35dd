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

  // Below this size, scaling errs by under 0.001, which matters only to a number near a half.
  private static final double CLOSE_SCALING = 0x1p40;
  private static final double CLEAR_OF_A_HALF = 0.499;

  /** Prices and the like have no more decimals than this, and take a short cut. */
  private static final int FEW_DECIMALS = 6;

  private static final long[] POWERS_OF_TEN = new long[UNAMBIGUOUS_DIGITS + 1];

  static {
    POWERS_OF_TEN[0] = 1;
    for (int exponent = 1; exponent < POWERS_OF_TEN.length; exponent++) {
      POWERS_OF_TEN[exponent] = POWERS_OF_TEN[exponent - 1] * 10;
    }
  }

  private Numbers() {}

  @TruffleBoundary
  public static String format(double value) {
    return toLoxString(value).text();
  }

  @TruffleBoundary
  public static LoxString toLoxString(double value) {
    TextBuilder text = new TextBuilder(null);
    append(text, value);
    return text.build();
  }

  @TruffleBoundary
  public static void append(TextBuilder text, double value) {
    long whole = (long) value;
    if (whole == value && value > 0 && value < EXACT_INTEGERS) {
      text.appendDigits(whole, 1);
    } else {
      appendAny(text, value);
    }
  }

  private static void appendAny(TextBuilder text, double value) {
    if (Double.doubleToLongBits(value) < 0) {
      text.appendAscii('-');
      append(text, -value);
      return;
    }
    double scale = (double) POWERS_OF_TEN[FEW_DECIMALS];
    long scaled = (long) (value * scale + 0.5);
    // A decimal this short that reads back is the only one.
    if (scaled < POWERS_OF_TEN[UNAMBIGUOUS_DIGITS] && (double) scaled / scale == value) {
      int decimals = FEW_DECIMALS;
      for (; decimals > 0 && scaled % 10 == 0; decimals--) {
        scaled /= 10;
      }
      appendScaled(text, scaled, decimals);
    } else {
      text.append(LoxString.of(formatMagnitude(value)));
    }
  }

  /** Writes a number that is not negative, and is given in units of its last decimal. */
  private static void appendScaled(TextBuilder text, long scaled, int decimals) {
    text.appendDigits(scaled / POWERS_OF_TEN[decimals], 1);
    if (decimals > 0) {
      text.appendAscii('.');
      text.appendDigits(scaled % POWERS_OF_TEN[decimals], decimals);
    }
  }

  private static String formatMagnitude(double value) {
    if (!Double.isFinite(value)) {
      return Double.toString(value);
    }
    if (JDK_PRINTS_SHORTEST && value >= 1e-3 && value < 1e7) {
      // In this range the JDK lays a fraction out as we do.
      return Double.toString(value);
    }
    return layOut(shortest(value));
  }

  /** The number 0.digits times ten to the power of point. No zero is at either end. */
  private record Decimal(String digits, int point) {
    /** Reads what the JDK prints for a positive number: 12.5, 0.001 or 1.0E-7. */
    static Decimal parse(String text) {
      int mark = text.indexOf('E');
      int end = mark < 0 ? text.length() : mark;
      int dot = text.indexOf('.');
      String all =
          dot < 0
              ? text.substring(0, end)
              : text.substring(0, dot).concat(text.substring(dot + 1, end));
      int first = 0;
      int last = all.length() - 1;
      while (all.charAt(first) == '0') {
        first++;
      }
      while (all.charAt(last) == '0') {
        last--;
      }
      int exponent = mark < 0 ? 0 : Integer.parseInt(text.substring(mark + 1));
      return new Decimal(all.substring(first, last + 1), (dot < 0 ? end : dot) - first + exponent);
    }
  }

  private static Decimal shortest(double value) {
    Decimal printed = Decimal.parse(Double.toString(value));
    boolean isShortest =
        value >= Double.MIN_NORMAL
            && (JDK_PRINTS_SHORTEST || printed.digits.length() <= UNAMBIGUOUS_DIGITS);
    return isShortest ? printed : Decimal.parse(searchShortest(value).toString());
  }

  private static BigDecimal searchShortest(double value) {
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

  private static String layOut(Decimal number) {
    StringBuilder text = new StringBuilder(number.digits);
    int point = number.point;
    int exponent = point - 1;
    if (exponent < -MAX_LEADING_ZEROS || exponent >= MAX_PLAIN_DIGITS) {
      text.insert(1, text.length() > 1 ? "." : "")
          .append(exponent < 0 ? "e" : "e+")
          .append(exponent);
    } else if (point <= 0) {
      text.insert(0, "0".repeat(1 - point)).insert(1, '.');
    } else if (point < text.length()) {
      text.insert(point, '.');
    } else {
      text.append("0".repeat(point - text.length()));
    }
    return text.toString();
  }

  /** Rounds the exact value to so many decimals, a half away from zero. */
  @TruffleBoundary
  public static LoxString fixed(double value, int decimals) {
    if (!Double.isFinite(value)) {
      return toLoxString(value);
    }
    double scaled =
        decimals < POWERS_OF_TEN.length
            ? Math.abs(value) * (double) POWERS_OF_TEN[decimals]
            : Double.POSITIVE_INFINITY;
    long nearest = (long) (scaled + 0.5);
    if (scaled >= CLOSE_SCALING || Math.abs(scaled - (double) nearest) > CLEAR_OF_A_HALF) {
      return LoxString.of(
          new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString());
    }
    TextBuilder text = new TextBuilder(null);
    if (value < 0 && nearest > 0) {
      text.appendAscii('-');
    }
    appendScaled(text, nearest, decimals);
    return text.build();
  }
}
