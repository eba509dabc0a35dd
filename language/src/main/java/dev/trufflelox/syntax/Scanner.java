package dev.trufflelox.syntax;

import static java.util.Map.entry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Splits a source into tokens and comments. */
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
  private final List<Token> tokens = new ArrayList<>();
  private final List<Span> comments = new ArrayList<>();

  /** For each interpolation that is open, how many braces were open when it began. */
  private final Deque<Integer> interpolations = new ArrayDeque<>();

  private int openBraces;
  private int start;

  Scanner(String source, boolean strict, ErrorLog log) {
    this.cursor = new Cursor(source);
    this.strings = new StringScanner(cursor, log);
    this.additions = !strict;
    this.log = log;
  }

  /** All the tokens, ending in {@link TokenType#EOF}. */
  List<Token> scan() {
    cursor.match(BYTE_ORDER_MARK);
    if (cursor.peek(0) == '#' && cursor.peek(1) == '!') {
      start = cursor.offset();
      lineComment();
    }
    while (!cursor.isAtEnd()) {
      start = cursor.offset();
      scanToken(cursor.advance());
    }
    start = cursor.offset();
    add(TokenType.EOF);
    return tokens;
  }

  List<Span> comments() {
    return comments;
  }

  private void scanToken(int c) {
    switch (c) {
      case ' ', '\t', '\r', '\n' -> {}
      case '(' -> add(TokenType.LEFT_PAREN);
      case ')' -> add(TokenType.RIGHT_PAREN);
      case '{' -> leftBrace();
      case '}' -> rightBrace();
      case ',' -> add(TokenType.COMMA);
      case '.' -> add(TokenType.DOT);
      case ';' -> add(TokenType.SEMICOLON);
      case '!' -> add(cursor.match('=') ? TokenType.BANG_EQUAL : TokenType.BANG);
      case '=' -> add(cursor.match('=') ? TokenType.EQUAL_EQUAL : TokenType.EQUAL);
      case '<' -> add(cursor.match('=') ? TokenType.LESS_EQUAL : TokenType.LESS);
      case '>' -> add(cursor.match('=') ? TokenType.GREATER_EQUAL : TokenType.GREATER);
      case '+' -> arithmetic(TokenType.PLUS, TokenType.PLUS_EQUAL);
      case '-' -> arithmetic(TokenType.MINUS, TokenType.MINUS_EQUAL);
      case '*' -> arithmetic(TokenType.STAR, TokenType.STAR_EQUAL);
      case '/' -> slash();
      case '"' -> add(strings.raw(start));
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
      case '[' -> add(TokenType.LEFT_BRACKET);
      case ']' -> add(TokenType.RIGHT_BRACKET);
      case '?' -> add(TokenType.QUESTION);
      case ':' -> add(TokenType.COLON);
      case '%' -> arithmetic(TokenType.PERCENT, TokenType.PERCENT_EQUAL);
      case '\'' -> stringPart(TokenType.STRING, TokenType.STRING_HEAD);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void arithmetic(TokenType plain, TokenType compound) {
    add(additions && cursor.match('=') ? compound : plain);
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
    add(TokenType.LEFT_BRACE);
  }

  private void rightBrace() {
    if (!interpolations.isEmpty() && interpolations.element() == openBraces) {
      interpolations.pop();
      stringPart(TokenType.STRING_TAIL, TokenType.STRING_MIDDLE);
    } else {
      openBraces--;
      add(TokenType.RIGHT_BRACE);
    }
  }

  private void stringPart(TokenType atQuote, TokenType atExpression) {
    Token part = strings.escaped(start, atQuote, atExpression);
    if (part != null && part.type() == atExpression) {
      interpolations.push(openBraces);
    }
    add(part);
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
    tokens.add(new Token(TokenType.NUMBER, cursor.spanFrom(start), cursor.textFrom(start)));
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
    tokens.add(
        new Token(KEYWORDS.getOrDefault(text, TokenType.IDENTIFIER), cursor.spanFrom(start), text));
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

  private void add(TokenType type) {
    tokens.add(new Token(type, cursor.spanFrom(start), ""));
  }

  private void add(@Nullable Token string) {
    if (string != null) {
      tokens.add(string);
    }
  }
}
