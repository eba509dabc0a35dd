package dev.trufflelox.launcher.report;

import dev.trufflelox.launcher.io.Text;
import org.graalvm.polyglot.Source;
import org.jline.utils.WCWidth;

/** One line of source, fit to print, in three parts: a span and what stands around it. */
record Excerpt(int line, int column, String before, String span, String after) {
  /** Of a longer line, each part keeps this many characters. */
  private static final int MAX_PART = 100;

  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /** The first line of a span. One at the very end points just past the last thing written. */
  static Excerpt atStart(Source source, int start, int length) {
    String text = source.getCharacters().toString();
    int from = start < text.length() ? start : text.stripTrailing().length();
    return of(source, text, from, from + length);
  }

  /** The last line of a span, which is where a runtime error's operator stands. */
  static Excerpt atEnd(Source source, int start, int end) {
    String text = source.getCharacters().toString();
    int from = Math.max(start, text.lastIndexOf('\n', end - 1) + 1);
    while (from < end - 1 && Character.isWhitespace(text.charAt(from))) {
      from++;
    }
    return of(source, text, from, end);
  }

  private static Excerpt of(Source source, String text, int start, int end) {
    int line = source.getLineNumber(start);
    int lineStart = source.getLineStartOffset(line);
    int lineEnd = Math.max(start, lineStart + source.getLineLength(line));
    if (lineStart == 0 && start > 0 && text.charAt(0) == BYTE_ORDER_MARK) {
      lineStart++;
    }
    int spanEnd = Math.min(end, lineEnd);
    return new Excerpt(
        line,
        text.codePointCount(lineStart, start) + 1,
        tail(text, lineStart, start),
        head(text, start, spanEnd),
        head(text, spanEnd, lineEnd));
  }

  /** Spaces as wide as what stands before the span. */
  String indent() {
    return " ".repeat(width(before));
  }

  String underline() {
    return "^".repeat(Math.max(1, width(span)));
  }

  private static String head(String text, int from, int to) {
    return to - from <= MAX_PART
        ? printable(text.substring(from, to))
        : printable(text.substring(from, text.offsetByCodePoints(from + MAX_PART, -1))) + "...";
  }

  private static String tail(String text, int from, int to) {
    return to - from <= MAX_PART
        ? printable(text.substring(from, to))
        : "..." + printable(text.substring(text.offsetByCodePoints(to - MAX_PART, 1), to));
  }

  private static String printable(String text) {
    return Text.printable(text.replace("\t", "    "));
  }

  private static int width(String text) {
    return text.codePoints().map(c -> Math.max(0, WCWidth.wcwidth(c))).sum();
  }
}
