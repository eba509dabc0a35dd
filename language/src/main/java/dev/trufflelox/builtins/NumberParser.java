package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.LoxString;
import java.util.regex.Pattern;

/** Reads decimal numbers. The JDK alone would also take "NaN", "0x1p3" and "1d". */
final class NumberParser {
  /** An integer of this many digits, and ten to this power, are exact as doubles. */
  private static final int EXACT_DIGITS = 15;

  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d++(\\.\\d*+)?|\\.\\d++)([eE][+-]?\\d++)?");

  private NumberParser() {}

  /** Returns NaN for a text that is no number. */
  @TruffleBoundary
  static double parse(LoxString string, Node location) {
    double number = parsePlain(string);
    if (!Double.isNaN(number)) {
      return number;
    }
    LoxString trimmed = StringOperations.trim(string, location);
    number = parsePlain(trimmed);
    return Double.isNaN(number) && mayBeNumber(trimmed) && DECIMAL.matcher(trimmed.text()).matches()
        ? Double.parseDouble(trimmed.text())
        : number;
  }

  /**
   * Rules most text out without the regex. The signs and the point come just before the digits in
   * ASCII.
   */
  private static boolean mayBeNumber(LoxString text) {
    return text.length() > 0 && text.byteAt(0) >= '+' && text.byteAt(0) <= '9';
  }

  /** The commonest form, such as -12.5. Dividing two exact numbers rounds correctly. */
  private static double parsePlain(LoxString text) {
    boolean isNegative = text.length() > 0 && text.byteAt(0) == '-';
    int digits = 0;
    long whole = 0;
    long divisor = 0;
    for (int i = isNegative ? 1 : 0; i < text.byteLength(); i++) {
      byte next = text.byteAt(i);
      if (next >= '0' && next <= '9' && digits < EXACT_DIGITS) {
        digits++;
        whole = whole * 10 + (next - '0');
        divisor *= 10;
      } else if (next == '.' && divisor == 0) {
        divisor = 1;
      } else {
        return Double.NaN;
      }
    }
    double magnitude =
        digits == 0
            ? Double.NaN
            : divisor <= 1 ? (double) whole : (double) whole / (double) divisor;
    return isNegative ? -magnitude : magnitude;
  }
}
