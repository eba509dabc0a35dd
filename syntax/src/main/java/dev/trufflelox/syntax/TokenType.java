package dev.trufflelox.syntax;

/** The kinds of token. A contextual keyword, such as {@code try}, is an {@link #IDENTIFIER}. */
public enum TokenType {
  LEFT_PAREN,
  RIGHT_PAREN,
  LEFT_BRACE,
  RIGHT_BRACE,
  LEFT_BRACKET,
  RIGHT_BRACKET,
  COMMA,
  DOT,
  SEMICOLON,
  QUESTION,
  COLON,

  PLUS,
  MINUS,
  STAR,
  SLASH,
  PERCENT,
  BANG,
  BANG_EQUAL,
  EQUAL_EQUAL,
  GREATER,
  GREATER_EQUAL,
  LESS,
  LESS_EQUAL,

  EQUAL,
  PLUS_EQUAL,
  MINUS_EQUAL,
  STAR_EQUAL,
  SLASH_EQUAL,
  PERCENT_EQUAL,

  IDENTIFIER,
  NUMBER,
  STRING,
  /** From a string's opening quote to its first interpolated expression. */
  STRING_HEAD,
  /** The part of a string between two interpolated expressions. */
  STRING_MIDDLE,
  /** From a string's last interpolated expression to its closing quote. */
  STRING_TAIL,

  AND,
  CLASS,
  ELSE,
  FALSE,
  FOR,
  FUN,
  IF,
  NIL,
  OR,
  PRINT,
  RETURN,
  SUPER,
  THIS,
  TRUE,
  VAR,
  WHILE,

  WHITESPACE,
  BYTE_ORDER_MARK,
  /** From {@code //}, or from a {@code #!} that starts the source, up to the line break. */
  LINE_COMMENT,
  BLOCK_COMMENT,
  UNEXPECTED_CHARACTER,
  /** From an opening quote, or from the end of an interpolation, to the end of the source. */
  UNTERMINATED_STRING,

  EOF;

  /** Whether the parser never sees it. Only {@link Scanner#tokenize} returns such tokens. */
  public boolean isTrivia() {
    return switch (this) {
      case WHITESPACE,
          BYTE_ORDER_MARK,
          LINE_COMMENT,
          BLOCK_COMMENT,
          UNEXPECTED_CHARACTER,
          UNTERMINATED_STRING ->
          true;
      default -> false;
    };
  }

  boolean separatesStatements() {
    return this == SEMICOLON || this == LEFT_BRACE || this == RIGHT_BRACE;
  }
}
