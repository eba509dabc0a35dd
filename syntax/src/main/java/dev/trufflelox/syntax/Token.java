package dev.trufflelox.syntax;

/**
 * One token.
 *
 * @param text a word, a number's digits or a string's value; empty for punctuation
 */
record Token(TokenType type, Span span, String text) {
  boolean isWord(String word) {
    return type == TokenType.IDENTIFIER && text.equals(word);
  }

  Name toName() {
    return new Name(text, span);
  }
}
