package dev.trufflelox.syntax;

import org.jspecify.annotations.Nullable;

/** The parsers' place among the tokens, how deeply it is nested, and their way to report errors. */
final class TokenStream {
  /** Unwinds to the nearest declaration, where parsing resumes. The error is already logged. */
  static final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SyntaxError() {
      super(null, null, false, false);
    }
  }

  /** Ends the parse: resuming would report every level that is still open. */
  static final class TooDeep extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooDeep() {
      super(null, null, false, false);
    }
  }

  private final String source;
  private final Scanner scanner;
  private final ErrorLog log;
  private Token current;
  private Token second;
  private Token third;
  private int previousEnd;
  private int depth;

  TokenStream(String source, Scanner scanner, ErrorLog log) {
    this.source = source;
    this.scanner = scanner;
    this.log = log;
    this.current = scanner.next();
    this.second = scanner.next();
    this.third = scanner.next();
  }

  Token peek() {
    return current;
  }

  Token peekSecond() {
    return second;
  }

  Token peekThird() {
    return third;
  }

  boolean check(TokenType type) {
    return peek().type() == type;
  }

  boolean isAtEnd() {
    return check(TokenType.EOF);
  }

  /** Whether a line break parts the next token from the one before. */
  boolean isAtLineStart() {
    return source.substring(previousEnd, peek().span().start()).indexOf('\n') >= 0;
  }

  Token advance() {
    Token token = current;
    previousEnd = token.span().end();
    current = second;
    second = third;
    third = scanner.next();
    return token;
  }

  boolean match(TokenType type) {
    if (!check(type)) {
      return false;
    }
    advance();
    return true;
  }

  Token expect(TokenType type, String message) {
    if (!check(type)) {
      throw fail(message, null);
    }
    return advance();
  }

  Name expectName(String message) {
    return expect(TokenType.IDENTIFIER, message).toName();
  }

  /** From {@code first} to the last token taken. */
  Span spanFrom(Span first) {
    return new Span(first.start(), previousEnd);
  }

  /** Logs an error at the next token, and returns what to throw. */
  SyntaxError fail(String message, @Nullable String hint) {
    log.atToken(peek().span(), message, hint);
    return new SyntaxError();
  }

  /** Logs an error after which the parser still knows where it is. */
  void report(Token token, String message) {
    log.atToken(token.span(), message);
  }

  void descend() {
    if (++depth > Limits.MAX_NESTING) {
      throw new TooDeep();
    }
  }

  void ascend() {
    depth--;
  }

  int depth() {
    return depth;
  }

  /** Leaves the levels that a {@link SyntaxError} has unwound. */
  void ascendTo(int outerDepth) {
    depth = outerDepth;
  }
}
