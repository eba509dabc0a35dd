package dev.trufflelox.syntax;

import java.math.BigInteger;

/** Scans number literals, and works out their values. */
final class NumberScanner {
  private static final int DECIMAL = 10;

  private final Cursor cursor;
  private final boolean additions;

  NumberScanner(Cursor cursor, boolean additions) {
    this.cursor = cursor;
    this.additions = additions;
  }

  /** From just after the first digit. */
  Token scan(int start, int firstDigit) {
    int radix = additions && firstDigit == '0' ? radixOf(cursor.peek(0)) : DECIMAL;
    if (radix != DECIMAL && isDigit(cursor.peek(1), radix)) {
      cursor.advance();
      skipDigits(radix);
    } else {
      skipRestOfDecimal();
    }
    return new Token(TokenType.NUMBER, cursor.spanFrom(start), cursor.textFrom(start));
  }

  /** The nearest double, in any radix. */
  static double valueOf(Token number) {
    String text = number.value().replace("_", "");
    int radix = text.length() > 1 ? radixOf(text.charAt(1)) : DECIMAL;
    if (radix == DECIMAL) {
      return Double.parseDouble(text);
    }
    int first = 2;
    while (first < text.length() - 1 && text.charAt(first) == '0') {
      first++;
    }
    // BigInteger takes quadratic time, and no double has more digits than this even in binary.
    return text.length() - first > Double.MAX_EXPONENT + 1
        ? Double.POSITIVE_INFINITY
        : new BigInteger(text.substring(first), radix).doubleValue();
  }

  private static int radixOf(char afterZero) {
    return switch (afterZero) {
      case 'x', 'X' -> 16;
      case 'o', 'O' -> 8;
      case 'b', 'B' -> 2;
      default -> DECIMAL;
    };
  }

  private void skipRestOfDecimal() {
    skipDigits(DECIMAL);
    if (cursor.peek(0) == '.' && isDigit(cursor.peek(1), DECIMAL)) {
      cursor.advance();
      skipDigits(DECIMAL);
    }
    if (additions && isAtExponent()) {
      cursor.advance();
      cursor.advance();
      skipDigits(DECIMAL);
    }
  }

  private boolean isAtExponent() {
    boolean signed = cursor.peek(1) == '+' || cursor.peek(1) == '-';
    return (cursor.peek(0) == 'e' || cursor.peek(0) == 'E')
        && isDigit(cursor.peek(signed ? 2 : 1), DECIMAL);
  }

  /** An underscore counts only between two digits. */
  private void skipDigits(int radix) {
    while (isDigit(cursor.peek(0), radix)
        || (additions && cursor.peek(0) == '_' && isDigit(cursor.peek(1), radix))) {
      cursor.advance();
    }
  }

  /** {@link Character#digit} alone would take the digits of every script. */
  private static boolean isDigit(char c, int radix) {
    return c < 0x80 && Character.digit(c, radix) >= 0;
  }
}
