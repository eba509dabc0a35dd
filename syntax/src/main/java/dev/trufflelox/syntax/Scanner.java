package dev.trufflelox.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a source into tokens, one at a time as the parser asks for them. */
public final class Scanner implements Iterator<Token> {
  /** Who the tokens are for. */
  enum Mode {
    /** Only the tokens of the grammar, so that running a program pays for no others. */
    PARSE,
    /** As {@link #PARSE}, but a string that seems to lack its closing quote ends with its line. */
    TOLERANT,
    /** Also trivia: spacing, comments, and text that is no token. */
    LOSSLESS
  }

  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char VERTICAL_TAB = 0x0B;
  private static final char NEXT_LINE = 0x85;

  private final Cursor cursor;
  private final StringScanner strings;
  private final NumberScanner numbers;
  private final boolean additions;
  private final boolean keepsTrivia;
  private final ErrorLog log;

  /** For each interpolation that is open, how many braces were open when it began. */
  private final Deque<Integer> interpolations = new ArrayDeque<>();

  private int openBraces;
  private int start;

  /** Where a {@code #!} line may stand: at the very start, or after a byte order mark. */
  private int shebangOffset;

  private @Nullable Token scanned;

  Scanner(String source, boolean strict, Mode mode, ErrorLog log) {
    this.cursor = new Cursor(source);
    this.strings = new StringScanner(cursor, mode == Mode.TOLERANT, log);
    this.numbers = new NumberScanner(cursor, !strict);
    this.additions = !strict;
    this.keepsTrivia = mode == Mode.LOSSLESS;
    this.log = log;
  }

  /**
   * All the tokens of any text, trivia included, and then {@link TokenType#EOF}. Each starts where
   * the one before it ends, so together they give back the text.
   */
  public static List<Token> tokenize(String text, boolean strict) {
    String source = SourceText.withLineFeeds(text);
    return new Scanner(source, strict, Mode.LOSSLESS, new ErrorLog(source)).toList();
  }

  List<Token> toList() {
    List<Token> tokens = new ArrayList<>();
    forEachRemaining(tokens::add);
    return tokens;
  }

  @Override
  public boolean hasNext() {
    return scanned == null || scanned.type() != TokenType.EOF;
  }

  @Override
  public Token next() {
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

  private void scanToken(int c) {
    switch (c) {
      case ' ', '\t', '\r', '\n' -> whitespace();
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
      case '"' -> emitString(strings.raw(start));
      default -> {
        if (isDigit(c)) {
          scanned = numbers.scan(start, c);
        } else if (isNameStart(c)) {
          word();
        } else if (!additions || !scanAddedToken(c)) {
          otherCharacter(c);
        }
      }
    }
  }

  private void otherCharacter(int c) {
    if (c == BYTE_ORDER_MARK && start == 0) {
      shebangOffset = cursor.offset();
      emitTrivia(TokenType.BYTE_ORDER_MARK);
    } else if (c == '#' && start == shebangOffset && cursor.match('!')) {
      lineComment();
    } else if (additions && isUnicodeSpace(c)) {
      whitespace();
    } else {
      log.inText(cursor.spanFrom(start), "Unexpected character.", CharacterHints.of(c, !additions));
      emitTrivia(TokenType.UNEXPECTED_CHARACTER);
    }
  }

  private void whitespace() {
    cursor.skipWhitespace();
    emitTrivia(TokenType.WHITESPACE);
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
    emitTrivia(TokenType.LINE_COMMENT);
  }

  private void blockComment() {
    if (!cursor.skipPast("*/")) {
      log.unterminated(start, "Unterminated comment.");
    }
    emitTrivia(TokenType.BLOCK_COMMENT);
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
    emitString(part);
  }

  private void emitString(@Nullable Token string) {
    if (string == null) {
      log.unterminated(start, "Unterminated string.");
      emitTrivia(TokenType.UNTERMINATED_STRING);
    } else {
      scanned = string;
    }
  }

  private void word() {
    while (isNamePart(cursor.peekCodePoint())) {
      cursor.advance();
    }
    String text = cursor.textFrom(start);
    scanned = new Token(Keywords.typeOf(text), cursor.spanFrom(start), text);
  }

  private static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Unicode's White_Space, which has the no-break spaces but none of zero width. */
  private static boolean isUnicodeSpace(int c) {
    return Character.isSpaceChar(c) || c == '\f' || c == VERTICAL_TAB || c == NEXT_LINE;
  }

  private boolean isNameStart(int c) {
    if (c < 0x80) {
      return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }
    return additions && Character.isUnicodeIdentifierStart(c);
  }

  /** Allows combining marks, which many writing systems need, but no invisible character. */
  private boolean isNamePart(int c) {
    if (c < 0x80) {
      return isNameStart(c) || isDigit(c);
    }
    return additions && Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
  }

  private void emitTrivia(TokenType type) {
    if (keepsTrivia) {
      emit(type);
    }
  }

  private void emit(TokenType type) {
    scanned = new Token(type, cursor.spanFrom(start), "");
  }
}
