package dev.trufflelox.syntax;

/**
 * Tells where a word of the additions is a keyword: only where the book's grammar would give an
 * error, so that programs keep their variables named {@code try} or {@code import}.
 */
final class ContextualKeywords {
  private final TokenStream tokens;
  private final boolean additions;

  ContextualKeywords(TokenStream tokens, boolean strict) {
    this.tokens = tokens;
    this.additions = !strict;
  }

  boolean atTry() {
    return at("try") && next() == TokenType.LEFT_BRACE;
  }

  /** After a whole try statement, {@code finally;} is again a use of a variable. */
  boolean atFinally() {
    return at("finally") && (next() == TokenType.LEFT_BRACE || next() == TokenType.EOF);
  }

  boolean atThrow() {
    return at("throw") && canOnlyStartAnOperand(next());
  }

  boolean atImport() {
    return at("import") && next() != TokenType.LEFT_BRACKET && canOnlyStartAnOperand(next());
  }

  /** At {@code break;} or {@code continue;}, which jump only inside a loop. */
  boolean atJump() {
    return (at("break") || at("continue")) && next() == TokenType.SEMICOLON;
  }

  /** At {@code var x in}. */
  boolean atForIn() {
    return additions
        && tokens.check(TokenType.VAR)
        && next() == TokenType.IDENTIFIER
        && tokens.peekThird().isWord("in");
  }

  boolean atFunctionLiteral() {
    return additions && tokens.check(TokenType.FUN) && next() == TokenType.LEFT_PAREN;
  }

  private boolean at(String word) {
    return additions && tokens.peek().isWord(word);
  }

  private TokenType next() {
    return tokens.peekSecond().type();
  }

  /** Leaves out {@code (} and {@code -}, which the book allows after a variable. */
  private static boolean canOnlyStartAnOperand(TokenType type) {
    return switch (type) {
      case IDENTIFIER,
          NUMBER,
          STRING,
          STRING_HEAD,
          TRUE,
          FALSE,
          NIL,
          THIS,
          SUPER,
          BANG,
          FUN,
          LEFT_BRACKET ->
          true;
      default -> false;
    };
  }
}
