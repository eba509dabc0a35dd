package dev.trufflelox.syntax;

import java.util.List;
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
  private final List<Token> tokens;
  private final ErrorLog log;
  private int position;
  private int depth;

  TokenStream(String source, List<Token> tokens, ErrorLog log) {
    this.source = source;
    this.tokens = tokens;
    this.log = log;
  }

  Token peek() {
    return tokens.get(position);
  }

  Token peek(int distance) {
    return tokens.get(Math.min(position + distance, tokens.size() - 1));
  }

  Token previous() {
    return tokens.get(position - 1);
  }

  boolean check(TokenType type) {
    return peek().type() == type;
  }

  boolean isAtEnd() {
    return check(TokenType.EOF);
  }

  /** Whether a line break parts the next token from the one before. */
  boolean isAtLineStart() {
    int gapStart = position == 0 ? 0 : previous().span().end();
    return source.substring(gapStart, peek().span().start()).indexOf('\n') >= 0;
  }

  Token advance() {
    Token token = peek();
    if (token.type() != TokenType.EOF) {
      position++;
    }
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
    return first.through(previous().span());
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
