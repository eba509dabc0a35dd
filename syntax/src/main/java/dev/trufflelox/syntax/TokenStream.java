package dev.trufflelox.syntax;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * The parsers' position in the tokens, with three tokens of lookahead, and their error handling.
 *
 * <p>Normally an error starts the book's panic mode: it throws {@link SyntaxError}, and the
 * declaration is dropped. A tolerant stream never throws that. It makes up the token that was
 * expected, and the parser carries on.
 */
final class TokenStream {
  /** Unwinds to the nearest declaration, where parsing resumes. The error is already logged. */
  static final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SyntaxError() {
      super(null, null, false, false);
    }
  }

  /**
   * Ends the parse at the nesting limit. Resuming would report every bracket that is still open.
   */
  static final class TooDeep extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooDeep() {
      super(null, null, false, false);
    }
  }

  private final String source;
  private final Iterator<Token> scanner;
  private final ErrorLog log;
  private final boolean tolerant;
  private Token current;
  private Token second;
  private Token third;
  private int previousEnd;

  /** Where a node that ends now ends: at {@link #previousEnd}, or after a made-up token. */
  private int nodeEnd;

  private int depth;

  TokenStream(String source, Iterator<Token> scanner, ErrorLog log, boolean tolerant) {
    this.source = source;
    this.scanner = scanner;
    this.log = log;
    this.tolerant = tolerant;
    this.current = scanner.next();
    this.second = after(current);
    this.third = after(second);
  }

  private Token after(Token last) {
    return last.type() == TokenType.EOF ? last : scanner.next();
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

  boolean isTolerant() {
    return tolerant;
  }

  boolean isAtEnd() {
    return check(TokenType.EOF);
  }

  /** Whether there is a line break between the previous token and the next. */
  boolean isAtLineStart() {
    return source.substring(previousEnd, peek().span().start()).indexOf('\n') >= 0;
  }

  Token advance() {
    Token token = current;
    previousEnd = token.span().end();
    nodeEnd = previousEnd;
    current = second;
    second = third;
    third = after(third);
    return token;
  }

  boolean match(TokenType type) {
    if (!check(type)) {
      return false;
    }
    advance();
    return true;
  }

  /** Takes the comma between two items, or the one that may stand after the last. */
  boolean hasItemBefore(TokenType closingBracket) {
    return match(TokenType.COMMA) && !check(closingBracket);
  }

  Token expect(TokenType type, String message) {
    if (check(type)) {
      return advance();
    }
    fail(message);
    return missing(type);
  }

  Name expectName(String message) {
    return expect(TokenType.IDENTIFIER, message).toName();
  }

  /** From {@code first} to the last token taken. */
  Span spanFrom(Span first) {
    return new Span(first.start(), nodeEnd);
  }

  /** Reports an error at the next token and throws. Only a tolerant stream returns. */
  void fail(String message) {
    if (!tolerant) {
      log.atToken(peek().span(), message);
      throw new SyntaxError();
    }
  }

  /**
   * Makes up a token after a failure. It covers the gap before the next one, so that an editor's
   * cursor there is inside the unfinished node. A semicolon finishes its node, and covers nothing.
   */
  Token missing(TokenType type) {
    int start = nodeEnd;
    if (type != TokenType.SEMICOLON) {
      nodeEnd = peek().span().start();
    }
    return new Token(type, new Span(start, nodeEnd), "");
  }

  /** Takes the opening brace of a body. After a failure, looks for it further along the line. */
  @Nullable Token expectOpeningBrace(String message) {
    if (!check(TokenType.LEFT_BRACE)) {
      fail(message);
      while (!isAtEnd() && !isAtLineStart() && !peek().type().separatesStatements()) {
        advance();
      }
    }
    return check(TokenType.LEFT_BRACE) ? advance() : null;
  }

  /** Reports an error that needs no recovery, since the parser still knows where it is. */
  void report(Token token, String message) {
    log.atToken(token.span(), message);
  }

  /** Counts one more level of nesting. */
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

  /** Resets the nesting after a {@link SyntaxError} has skipped the calls of {@link #ascend}. */
  void ascendTo(int outerDepth) {
    depth = outerDepth;
  }
}
