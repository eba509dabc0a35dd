package dev.trufflelox.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Puts back the closing braces that a broken source lacks, where its indentation says they belong.
 * Otherwise one open block would swallow all the declarations below it.
 */
final class MissingBraces {
  private final String source;
  private final LineMap lines;
  private final List<Token> repaired = new ArrayList<>();

  /** For each open brace, the indentation of the statement that it is part of. */
  private final Deque<Integer> openBlocks = new ArrayDeque<>();

  private int missing;

  private MissingBraces(String source, int missing) {
    this.source = source;
    this.lines = new LineMap(source);
    this.missing = missing;
  }

  /**
   * An inserted brace has an empty span. A source with no indentation gives no clue, and gets none.
   */
  static List<Token> insertInto(List<Token> tokens, String source) {
    int missing = count(tokens, TokenType.LEFT_BRACE) - count(tokens, TokenType.RIGHT_BRACE);
    boolean isIndented = source.contains("\n ") || source.contains("\n\t");
    return missing > 0 && isIndented ? new MissingBraces(source, missing).repair(tokens) : tokens;
  }

  private static int count(List<Token> tokens, TokenType type) {
    return (int) tokens.stream().filter(token -> token.type() == type).count();
  }

  private List<Token> repair(List<Token> tokens) {
    int statementIndent = 0;
    boolean startsStatement = true;
    for (Token token : tokens) {
      int lineStart = lines.line(lines.lineAt(token.span().start())).start();
      int indent = indentAt(lineStart);
      if (token.span().start() == lineStart + indent) {
        closeBlocksBefore(token, indent);
      }
      if (startsStatement) {
        statementIndent = indent;
      }
      TokenType type = token.type();
      if (type == TokenType.LEFT_BRACE) {
        openBlocks.push(statementIndent);
      } else if (type == TokenType.RIGHT_BRACE) {
        openBlocks.poll();
      }
      startsStatement = type.separatesStatements();
      repaired.add(token);
    }
    return repaired;
  }

  /** What is inside a block is indented further than its statement. Its own brace need not be. */
  private void closeBlocksBefore(Token firstOnLine, int indent) {
    int outermostToClose = firstOnLine.type() == TokenType.RIGHT_BRACE ? indent + 1 : indent;
    int offset = firstOnLine.span().start();
    while (missing > 0 && !openBlocks.isEmpty() && openBlocks.element() >= outermostToClose) {
      repaired.add(new Token(TokenType.RIGHT_BRACE, new Span(offset, offset), ""));
      openBlocks.pop();
      missing--;
    }
  }

  private int indentAt(int lineStart) {
    int end = lineStart;
    while (source.startsWith(" ", end) || source.startsWith("\t", end)) {
      end++;
    }
    return end - lineStart;
  }
}
