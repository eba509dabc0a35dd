package dev.trufflelox.syntax;

/** A place in the source text, which the scanner and the string scanner move forward. */
final class Cursor {
  private final String source;
  private int offset;

  Cursor(String source) {
    this.source = source;
  }

  int offset() {
    return offset;
  }

  boolean isAtEnd() {
    return offset >= source.length();
  }

  /** The char at that distance from here, or NUL past the end. */
  char peek(int distance) {
    return offset + distance < source.length() ? source.charAt(offset + distance) : '\0';
  }

  int peekCodePoint() {
    return isAtEnd() ? 0 : source.codePointAt(offset);
  }

  /** Moves past one code point and returns it. */
  int advance() {
    int c = source.codePointAt(offset);
    offset += Character.charCount(c);
    return c;
  }

  boolean match(char expected) {
    if (peek(0) != expected) {
      return false;
    }
    offset++;
    return true;
  }

  /** Moves past the next occurrence of the text. With none, moves to the end and returns false. */
  boolean skipPast(String text) {
    int found = source.indexOf(text, offset);
    offset = found < 0 ? source.length() : found + text.length();
    return found >= 0;
  }

  void skipWhitespace() {
    for (char c = peek(0); c == ' ' || c == '\n' || c == '\t' || c == '\r'; c = peek(0)) {
      offset++;
    }
  }

  void moveTo(int newOffset) {
    offset = newOffset;
  }

  /** Moves up to the next LF or CRLF. */
  void skipRestOfLine() {
    if (skipPast("\n")) {
      offset -= source.startsWith("\r", offset - 2) ? 2 : 1;
    }
  }

  Span spanFrom(int start) {
    return new Span(start, offset);
  }

  String textFrom(int start) {
    return source.substring(start, offset);
  }
}
