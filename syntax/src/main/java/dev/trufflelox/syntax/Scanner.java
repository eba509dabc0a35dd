package dev.trufflelox.syntax;

import static java.util.Map.entry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Splits a source into tokens, as the parser asks for them, and collects its comments. */
final class Scanner {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private static final Map<String, TokenType> KEYWORDS =
      Map.ofEntries(
          entry("and", TokenType.AND),
          entry("class", TokenType.CLASS),
          entry("else", TokenType.ELSE),
          entry("false", TokenType.FALSE),
          entry("for", TokenType.FOR),
          entry("fun", TokenType.FUN),
          entry("if", TokenType.IF),
          entry("nil", TokenType.NIL),
          entry("or", TokenType.OR),
          entry("print", TokenType.PRINT),
          entry("return", TokenType.RETURN),
          entry("super", TokenType.SUPER),
          entry("this", TokenType.THIS),
          entry("true", TokenType.TRUE),
          entry("var", TokenType.VAR),
          entry("while", TokenType.WHILE));

  private final Cursor cursor;
  private final StringScanner strings;
  private final boolean additions;
  private final ErrorLog log;
  private final List<Span> comments = new ArrayList<>();

  /** For each interpolation that is open, how many braces were open when it began. */
  private final Deque<Integer> interpolations = new ArrayDeque<>();

  private int openBraces;
  private int start;
  private @Nullable Token scanned;

  Scanner(String source, boolean strict, ErrorLog log) {
    this.cursor = new Cursor(source);
    this.strings = new StringScanner(cursor, log);
    this.additions = !strict;
    this.log = log;
    cursor.match(BYTE_ORDER_MARK);
    if (cursor.peek(0) == '#' && cursor.peek(1) == '!') {
      start = cursor.offset();
      lineComment();
    }
  }

  /** The next token. At the end it is {@link TokenType#EOF}, again and again. */
  Token next() {
    scanned = null;
    while (scanned == null) {
      start = cursor.offset();
      if (cursor.isAtEnd()) {
        emit(TokenType.EOF);
      } else {
        scanToken(cursor.advance());
      }
    }
    return scanned;
  }

  List<Span> comments() {
    return comments;
  }

  private void scanToken(int c) {
    switch (c) {
      case ' ', '\t', '\r', '\n' -> {}
      case '(' -> emit(TokenType.LEFT_PAREN);
      case ')' -> emit(TokenType.RIGHT_PAREN);
      case '{' -> leftBrace();
      case '}' -> rightBrace();
      case ',' -> emit(TokenType.COMMA);
      case '.' -> emit(TokenType.DOT);
      case ';' -> emit(TokenType.SEMICOLON);
      case '!' -> emit(cursor.match('=') ? TokenType.BANG_EQUAL : TokenType.BANG);
      case '=' -> emit(cursor.match('=') ? TokenType.EQUAL_EQUAL : TokenType.EQUAL);
      case '<' -> emit(cursor.match('=') ? TokenType.LESS_EQUAL : TokenType.LESS);
      case '>' -> emit(cursor.match('=') ? TokenType.GREATER_EQUAL : TokenType.GREATER);
      case '+' -> arithmetic(TokenType.PLUS, TokenType.PLUS_EQUAL);
      case '-' -> arithmetic(TokenType.MINUS, TokenType.MINUS_EQUAL);
      case '*' -> arithmetic(TokenType.STAR, TokenType.STAR_EQUAL);
      case '/' -> slash();
      case '"' -> scanned = strings.raw(start);
      default -> {
        if (isDigit(c)) {
          number();
        } else if (isNameStart(c)) {
          word();
        } else if (!additions || !scanAddedToken(c)) {
          log.inText(cursor.spanFrom(start), "Unexpected character.", CharacterHints.of(c));
        }
      }
    }
  }

  private boolean scanAddedToken(int c) {
    switch (c) {
      case '[' -> emit(TokenType.LEFT_BRACKET);
      case ']' -> emit(TokenType.RIGHT_BRACKET);
      case '?' -> emit(TokenType.QUESTION);
      case ':' -> emit(TokenType.COLON);
      case '%' -> arithmetic(TokenType.PERCENT, TokenType.PERCENT_EQUAL);
      case '\'' -> stringPart(TokenType.STRING, TokenType.STRING_HEAD);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void arithmetic(TokenType plain, TokenType compound) {
    emit(additions && cursor.match('=') ? compound : plain);
  }

  private void slash() {
    if (cursor.match('/')) {
      lineComment();
    } else if (additions && cursor.match('*')) {
      blockComment();
    } else {
      arithmetic(TokenType.SLASH, TokenType.SLASH_EQUAL);
    }
  }

  private void lineComment() {
    cursor.skipRestOfLine();
    comments.add(cursor.spanFrom(start));
  }

  private void blockComment() {
    if (!cursor.skipPast("*/")) {
      log.unterminated(start, "Unterminated comment.");
    }
    comments.add(cursor.spanFrom(start));
  }

  private void leftBrace() {
    openBraces++;
    emit(TokenType.LEFT_BRACE);
  }

  private void rightBrace() {
    if (!interpolations.isEmpty() && interpolations.element() == openBraces) {
      interpolations.pop();
      stringPart(TokenType.STRING_TAIL, TokenType.STRING_MIDDLE);
    } else {
      openBraces--;
      emit(TokenType.RIGHT_BRACE);
    }
  }

  private void stringPart(TokenType atQuote, TokenType atExpression) {
    Token part = strings.escaped(start, atQuote, atExpression);
    if (part != null && part.type() == atExpression) {
      interpolations.push(openBraces);
    }
    scanned = part;
  }

  private void number() {
    skipDigits();
    if (cursor.peek(0) == '.' && isDigit(cursor.peek(1))) {
      cursor.advance();
      skipDigits();
    }
    if (additions && isAtExponent()) {
      cursor.advance();
      cursor.advance();
      skipDigits();
    }
    scanned = new Token(TokenType.NUMBER, cursor.spanFrom(start), cursor.textFrom(start));
  }

  private boolean isAtExponent() {
    boolean signed = cursor.peek(1) == '+' || cursor.peek(1) == '-';
    return (cursor.peek(0) == 'e' || cursor.peek(0) == 'E') && isDigit(cursor.peek(signed ? 2 : 1));
  }

  private void skipDigits() {
    while (isDigit(cursor.peek(0))) {
      cursor.advance();
    }
  }

  private void word() {
    while (isNamePart(cursor.peekCodePoint())) {
      cursor.advance();
    }
    String text = cursor.textFrom(start);
    scanned =
        new Token(KEYWORDS.getOrDefault(text, TokenType.IDENTIFIER), cursor.spanFrom(start), text);
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  private boolean isNameStart(int c) {
    if (c < 0x80) {
      return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }
    return additions && Character.isUnicodeIdentifierStart(c);
  }

  /** Takes in the marks that many scripts need, but no invisible character. */
  private boolean isNamePart(int c) {
    if (c < 0x80) {
      return isNameStart(c) || isDigit(c);
    }
    return additions && Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
  }

  private void emit(TokenType type) {
    scanned = new Token(type, cursor.spanFrom(start), "");
  }
}
