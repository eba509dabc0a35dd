package dev.trufflelox.launcher.report;

import dev.trufflelox.launcher.io.Text;
import dev.trufflelox.syntax.LineMap;
import dev.trufflelox.syntax.Span;
import org.jline.utils.WCWidth;

/** One line of source, safe to print, in three parts: before, in and after an underlined span. */
record Excerpt(int line, int column, String before, String span, String after) {
  /** Each part is cut to this many characters. */
  private static final int MAX_PART = 100;

  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /** The first line of a span. An error at the end of the source points just past its last text. */
  static Excerpt firstLine(String text, LineMap lines, Span span) {
    int from = span.start() < text.length() ? span.start() : text.stripTrailing().length();
    return of(text, lines, from, from + span.length());
  }

  /** The last line of a span, which is where a runtime error's operator stands. */
  static Excerpt lastLine(String text, LineMap lines, Span span) {
    int end = span.end();
    int from = Math.max(span.start(), lines.line(lines.lineAt(Math.max(0, end - 1))).start());
    while (from < end - 1 && Character.isWhitespace(text.charAt(from))) {
      from++;
    }
    return of(text, lines, from, end);
  }

  private static Excerpt of(String text, LineMap lines, int start, int end) {
    int line = lines.lineAt(start);
    int lineStart = lines.line(line).start();
    int lineEnd = Math.max(start, lines.line(line).end());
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
