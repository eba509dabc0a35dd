package dev.trufflelox.syntax;

/**
 * One token. Its text as written is {@code span.textIn(source)}.
 *
 * @param value a word, a number as written, or a string with its escapes decoded; otherwise empty
 */
public record Token(TokenType type, Span span, String value) {
  boolean isWord(String word) {
    return type == TokenType.IDENTIFIER && value.equals(word);
  }

  /** Whether it is an identifier or a reserved word. */
  boolean isAnyWord() {
    return Keywords.typeOf(value) == type;
  }

  Name toName() {
    return new Name(value, span);
  }
}
