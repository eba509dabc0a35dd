package dev.trufflelox.syntax;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Scans string literals, from just after the opening quote. An unterminated one gives null. */
final class StringScanner {
  private static final int MAX_HEX_DIGITS = 6;

  /** The first characters of the punctuation and operators that are likely after a string. */
  private static final String AFTER_STRING = ";,)]}+.:=!";

  private final Cursor cursor;
  private final boolean tolerant;
  private final ErrorLog log;

  StringScanner(Cursor cursor, boolean tolerant, ErrorLog log) {
    this.cursor = cursor;
    this.tolerant = tolerant;
    this.log = log;
  }

  /** A string in double quotes, which has no escapes. */
  @Nullable Token raw(int start) {
    if (!cursor.skipPast("\"")) {
      return unterminated(start, TokenType.STRING);
    }
    String quoted = cursor.textFrom(start);
    String value = quoted.substring(1, quoted.length() - 1).replace("\r\n", "\n");
    return closed(start, TokenType.STRING, value);
  }

  /** A string in single quotes, as far as its closing quote or its next expression. */
  @Nullable Token escaped(int start, TokenType atQuote, TokenType atExpression) {
    StringBuilder value = new StringBuilder();
    while (!cursor.isAtEnd()) {
      int c = cursor.advance();
      if (c == '\'') {
        return closed(start, atQuote, value.toString());
      } else if (c == '$' && cursor.match('{')) {
        return new Token(atExpression, cursor.spanFrom(start), value.toString());
      } else if (c == '\\' && !cursor.isAtEnd()) {
        escape(value);
      } else if (c != '\r' || cursor.peek(0) != '\n') {
        value.appendCodePoint(c);
      }
    }
    return unterminated(start, atQuote);
  }

  private Token closed(int start, TokenType type, String value) {
    Span span = cursor.spanFrom(start);
    if (tolerant && cursor.textFrom(start).contains("\n")) {
      // If text follows, the quote that seemed to close this string more likely opens another.
      cursor.skipWhitespace();
      if (AFTER_STRING.indexOf(cursor.peek(0)) < 0) {
        return endedWithItsLine(start, type);
      }
    }
    return new Token(type, span, value);
  }

  private @Nullable Token unterminated(int start, TokenType type) {
    return tolerant ? endedWithItsLine(start, type) : null;
  }

  private Token endedWithItsLine(int start, TokenType type) {
    cursor.moveTo(start);
    cursor.skipRestOfLine();
    return new Token(type, cursor.spanFrom(start), cursor.textFrom(start + 1));
  }

  private void escape(StringBuilder value) {
    int backslash = cursor.offset() - 1;
    int c = cursor.advance();
    switch (c) {
      case 'n' -> value.append('\n');
      case 't' -> value.append('\t');
      case 'r' -> value.append('\r');
      case '\\', '\'', '$' -> value.appendCodePoint(c);
      case 'u' -> unicodeEscape(backslash, value);
      default ->
          log.inText(
              cursor.spanFrom(backslash),
              "Invalid escape sequence.",
              "The escapes are \\n \\t \\r \\\\ \\' \\$ and \\u{1F600}. Double quotes take none.");
    }
  }

  private void unicodeEscape(int backslash, StringBuilder value) {
    int c = cursor.match('{') ? hexDigitsAndBrace() : -1;
    boolean surrogate = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
    if (Character.isValidCodePoint(c) && !surrogate) {
      value.appendCodePoint(c);
    } else {
      log.inText(
          cursor.spanFrom(backslash),
          "Invalid Unicode escape.",
          "Write a code point up to 10FFFF, and no surrogate, as in \\u{1F600}.");
    }
  }

  /** The number, or -1 if it is malformed. */
  private int hexDigitsAndBrace() {
    int first = cursor.offset();
    while (HexFormat.isHexDigit(cursor.peek(0))) {
      cursor.advance();
    }
    String digits = cursor.textFrom(first);
    boolean wellFormed =
        cursor.match('}') && !digits.isEmpty() && digits.length() <= MAX_HEX_DIGITS;
    return wellFormed ? HexFormat.fromHexDigits(digits) : -1;
  }
}
