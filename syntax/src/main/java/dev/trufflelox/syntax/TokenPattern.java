package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The tokens around an error, written with spaces between them, as in {@code let|const HERE NAME}.
 *
 * <ul>
 *   <li>{@code HERE} stands before the token that the error is at.
 *   <li>{@code NAME}, {@code KEYWORD}, {@code NUMBER}, {@code STRING} and {@code UNTERMINATED} (a
 *       string) are any such token.
 *   <li>{@code BACKSLASHED} is a string in double quotes that ends in a backslash.
 *   <li>{@code ANY} is one token on the line of the one next to it, and {@code ...} any number of
 *       them.
 *   <li>Anything else is a token's text, with {@code |} between alternatives.
 * </ul>
 */
final class TokenPattern {
  /** Bounds the work for each error, even where a whole program is on one line. */
  private static final int MAX_SKIPPED = 40;

  /** Each item is a list of alternatives. Both sides run outwards from the error. */
  private final List<List<String>> before = new ArrayList<>();

  private final List<List<String>> after = new ArrayList<>();

  TokenPattern(String pattern) {
    List<List<String>> side = before;
    for (String item : pattern.split(" ", -1)) {
      if (item.equals("HERE")) {
        side = after;
      } else {
        side.add(item.equals("|") ? List.of(item) : List.of(item.split("\\|", -1)));
      }
    }
    Collections.reverse(before);
  }

  boolean matches(TokenList tokens, int error) {
    return matches(after, tokens, error, 1) && matches(before, tokens, error - 1, -1);
  }

  private static boolean matches(List<List<String>> items, TokenList tokens, int index, int step) {
    if (items.isEmpty()) {
      return true;
    }
    List<List<String>> rest = items.subList(1, items.size());
    for (String item : items.get(0)) {
      if (item.equals("...")) {
        return matchesAfterSkipping(rest, tokens, index, step);
      }
      if (tokens.has(index) && fits(item, tokens, index, step)) {
        return matches(rest, tokens, index + step, step);
      }
    }
    return false;
  }

  private static boolean matchesAfterSkipping(
      List<List<String>> items, TokenList tokens, int first, int step) {
    int index = first;
    for (int i = 0; i < MAX_SKIPPED && tokens.onSameLine(index, index - step); i++) {
      if (matches(items, tokens, index, step)) {
        return true;
      }
      index += step;
    }
    return false;
  }

  private static boolean fits(String item, TokenList tokens, int index, int step) {
    Token token = tokens.get(index);
    return switch (item) {
      case "ANY" -> tokens.onSameLine(index, index - step);
      case "NAME" -> token.type() == TokenType.IDENTIFIER;
      case "KEYWORD" -> token.type() != TokenType.IDENTIFIER && token.isAnyWord();
      case "NUMBER" -> token.type() == TokenType.NUMBER;
      case "STRING" -> token.type() == TokenType.STRING;
      case "UNTERMINATED" -> token.type() == TokenType.UNTERMINATED_STRING;
      case "BACKSLASHED" -> tokens.isRawString(index) && token.value().endsWith("\\");
      default -> tokens.hasText(index, item);
    };
  }
}
