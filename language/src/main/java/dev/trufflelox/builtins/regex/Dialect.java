package dev.trufflelox.builtins.regex;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A pattern and its flags as TRegex takes them: in JavaScript's Unicode mode. That mode refuses
 * much that Python and plain JavaScript allow, such as {@code \-} or a lone brace, so this respells
 * those. TRegex does the parsing.
 */
final class Dialect {
  static final String FLAGS = "ims";

  /** TRegex recurses on groups. */
  static final int MAX_NESTING = 100;

  private static final Pattern LEADING_FLAGS = Pattern.compile("\\(\\?([" + FLAGS + "]+)\\)");

  /** What is read as one piece. Any other piece is a character. */
  private static final Pattern PIECE =
      Pattern.compile(
          "\\\\[pPu]\\{[\\w=]*}|\\\\.|\\{(?:\\d+,?\\d*+|,\\d+)}|\\(\\?P<|\\(\\?P=\\w+\\)|.",
          Pattern.DOTALL);

  /**
   * Python's {@code [^]]} and {@code []a]}, whose first {@code ]} is a member. In JavaScript's
   * {@code [^]} it ends the class, so it is a member only if another would be left over.
   */
  private static final Pattern CLASS_WITH_BRACKET_FIRST =
      Pattern.compile("(\\[\\^?)](?:\\\\.|[^\\\\\\[\\]])*+\\[?]", Pattern.DOTALL);

  private final StringBuilder respelled = new StringBuilder();

  /** For each char of {@link #respelled}, the index in the pattern of its piece. */
  private final List<Integer> origins = new ArrayList<>();

  /** The index in the pattern of each group and class that is open, the innermost first. */
  private final Deque<Integer> open = new ArrayDeque<>();

  private final String pattern;
  private final String flags;
  private boolean isInClass;
  private int greatestDepth;

  Dialect(String pattern, String flags) {
    Matcher leading = LEADING_FLAGS.matcher(pattern);
    boolean hasLeading = leading.lookingAt();
    this.pattern = pattern;
    this.flags = hasLeading ? flags + leading.group(1) : flags;
    Matcher piece = PIECE.matcher(pattern).region(hasLeading ? leading.end() : 0, pattern.length());
    while (piece.find()) {
      respelled.append(respell(piece.group(), piece.start()));
      while (origins.size() < respelled.length()) {
        origins.add(piece.start());
      }
    }
  }

  private String respell(String piece, int index) {
    if (piece.startsWith("\\") && piece.length() > 1) {
      int escaped = piece.codePointAt(1);
      return Character.isLetterOrDigit(escaped) ? piece : literal(escaped);
    }
    if (isInClass && !piece.equals("]")) {
      return piece;
    }
    if (isInClass && isFirstMember(index)) {
      return literal(']');
    }
    if (piece.startsWith("(?P=")) {
      return "\\k<" + piece.substring("(?P=".length(), piece.length() - 1) + ">";
    }
    if (isInClass || piece.equals(")")) {
      isInClass = false;
      open.poll();
      return piece;
    }
    if (piece.startsWith("(") || piece.equals("[")) {
      isInClass = piece.equals("[");
      open.push(index);
      greatestDepth = Math.max(greatestDepth, open.size());
    }
    return switch (piece) {
      case "{", "}", "]" -> literal(piece.charAt(0));
      case "(?P<" -> "(?<";
      default -> piece.startsWith("{,") ? "{0" + piece.substring(1) : piece;
    };
  }

  private boolean isFirstMember(int bracket) {
    Matcher opened =
        CLASS_WITH_BRACKET_FIRST.matcher(pattern).region(open.element(), pattern.length());
    return opened.lookingAt() && opened.end(1) == bracket;
  }

  private static String literal(int codePoint) {
    return "\\u{" + Integer.toHexString(codePoint) + "}";
  }

  boolean isNestedTooDeeply() {
    return greatestDepth > MAX_NESTING;
  }

  /** The source of a program in TRegex's language. */
  String source() {
    StringBuilder source = new StringBuilder("/").append(respelled).append("/u");
    flags.chars().distinct().forEach(source::appendCodePoint);
    return source.toString();
  }

  /** The index, by code point, of the last bracket that is never closed. */
  int indexOfUnclosed() {
    return pattern.codePointCount(0, open.isEmpty() ? pattern.length() : open.element());
  }

  /** The index, by code point, of what TRegex reports at a position in the respelled pattern. */
  int indexInPattern(int position) {
    return pattern.codePointCount(
        0, position < origins.size() ? origins.get(position) : pattern.length());
  }
}
