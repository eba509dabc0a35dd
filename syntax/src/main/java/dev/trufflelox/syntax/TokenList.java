package dev.trufflelox.syntax;

import java.util.Arrays;
import java.util.List;

/** What a reader sees of a source: its tokens and its stray text, with no spacing or comments. */
final class TokenList {
  private final String source;
  private final List<Token> tokens;
  private final int[] starts;
  private final LineMap lines;

  TokenList(String source, boolean strict) {
    this.source = source;
    this.tokens = Scanner.tokenize(source, strict).stream().filter(TokenList::isVisible).toList();
    this.starts = tokens.stream().mapToInt(token -> token.span().start()).toArray();
    this.lines = new LineMap(source);
  }

  private static boolean isVisible(Token token) {
    return !token.type().isTrivia()
        || token.type() == TokenType.UNEXPECTED_CHARACTER
        || token.type() == TokenType.UNTERMINATED_STRING;
  }

  /** The last token that starts at the offset or before it, or else the first. */
  int indexAt(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : Math.max(-found - 2, 0);
  }

  boolean has(int index) {
    return 0 <= index && index < tokens.size();
  }

  Token get(int index) {
    return tokens.get(index);
  }

  boolean hasText(int index, String text) {
    return has(index)
        && get(index).span().length() == text.length()
        && source.startsWith(text, starts[index]);
  }

  boolean isRawString(int index) {
    return get(index).type() == TokenType.STRING && source.startsWith("\"", starts[index]);
  }

  int lineOf(int index) {
    return lines.lineAt(starts[index]);
  }

  boolean onSameLine(int first, int second) {
    return has(first) && has(second) && lineOf(first) == lineOf(second);
  }

  /** The spacing and comments between a token and the one before it. */
  String gapBefore(int index) {
    return source.substring(get(index - 1).span().end(), starts[index]);
  }
}
