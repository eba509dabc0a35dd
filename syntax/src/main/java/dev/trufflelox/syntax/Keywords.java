package dev.trufflelox.syntax;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The words that the grammar knows. */
public final class Keywords {
  private static final Map<String, TokenType> RESERVED =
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

  private Keywords() {}

  /** The book's reserved words and, unless strict, the contextual keywords of the additions. */
  public static Set<String> all(boolean strict) {
    Set<String> words = new TreeSet<>(RESERVED.keySet());
    if (!strict) {
      words.addAll(
          Set.of("as", "break", "catch", "continue", "finally", "import", "in", "throw", "try"));
    }
    return words;
  }

  static TokenType typeOf(String word) {
    return RESERVED.getOrDefault(word, TokenType.IDENTIFIER);
  }
}
