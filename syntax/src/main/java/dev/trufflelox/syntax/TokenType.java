package dev.trufflelox.syntax;

/** The kinds of token. The additions' words are identifiers, which the parser tells by context. */
enum TokenType {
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

  EOF
}
