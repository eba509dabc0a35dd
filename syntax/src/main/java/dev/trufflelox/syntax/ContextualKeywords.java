package dev.trufflelox.syntax;

/**
 * Decides whether a word such as {@code try} or {@code import} is a keyword here. It is one only
 * where the book's grammar would give an error, so a book program can still use it as a name. The
 * reverse holds too: a reserved word is a name where only a member's name can stand.
 */
final class ContextualKeywords {
  private final TokenStream tokens;
  private final boolean additions;
  private final boolean interactive;

  ContextualKeywords(TokenStream tokens, ParseOptions options) {
    this.tokens = tokens;
    this.additions = !options.strict();
    this.interactive = options.interactive();
  }

  boolean hasAdditions() {
    return additions;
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
    return (at("break") || at("continue"))
        && (next() == TokenType.SEMICOLON || (interactive && next() == TokenType.EOF));
  }

  /** After {@code for (var x}. */
  boolean atIn() {
    return at("in");
  }

  boolean atFunctionLiteral() {
    return additions && tokens.check(TokenType.FUN) && next() == TokenType.LEFT_PAREN;
  }

  /** At {@code class name(}. With no parenthesis it is more likely the next class. */
  boolean atStaticMethod() {
    return additions
        && tokens.check(TokenType.CLASS)
        && tokens.peekSecond().isAnyWord()
        && tokens.peekThird().type() == TokenType.LEFT_PAREN;
  }

  boolean atMethodName() {
    return tokens.check(TokenType.IDENTIFIER)
        || (atReservedWord() && (next() == TokenType.LEFT_PAREN || next() == TokenType.LEFT_BRACE));
  }

  /** At a method's name with no parameter list, which an initializer can't do without. */
  boolean atGetter() {
    return additions && next() == TokenType.LEFT_BRACE && !at("init");
  }

  Name expectNameAfterDot(String message) {
    // After a line that ends in a dot, `print x;` is the next statement. An editor's user is still
    // typing such a line, so a tolerant parse takes any keyword below it for one.
    boolean isName =
        atReservedWord()
            && !(tokens.isAtLineStart() && (tokens.isTolerant() || canOnlyStartAnOperand(next())));
    return isName ? tokens.advance().toName() : tokens.expectName(message);
  }

  private boolean atReservedWord() {
    return additions && !tokens.check(TokenType.IDENTIFIER) && tokens.peek().isAnyWord();
  }

  private boolean at(String word) {
    return additions && tokens.peek().isWord(word);
  }

  private TokenType next() {
    return tokens.peekSecond().type();
  }

  /**
   * Excludes {@code (} and {@code -}: in the book, {@code throw (a)} calls and {@code throw -a}
   * subtracts.
   */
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
