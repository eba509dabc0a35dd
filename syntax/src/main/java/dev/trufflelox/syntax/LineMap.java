package dev.trufflelox.syntax;

import java.util.Arrays;

/** Converts between offsets in a source and its lines, which are counted from 1. */
public final class LineMap {
  private final String source;
  private final int[] lineStarts;

  public LineMap(String text) {
    source = SourceText.withLineFeeds(text);
    int[] starts = new int[64];
    int count = 1;
    for (int i = source.indexOf('\n'); i >= 0; i = source.indexOf('\n', i + 1)) {
      if (count == starts.length) {
        starts = Arrays.copyOf(starts, count * 2);
      }
      starts[count++] = i + 1;
    }
    lineStarts = Arrays.copyOf(starts, count);
  }

  /** A line break belongs to the line that it ends. */
  public int lineAt(int offset) {
    int index = Arrays.binarySearch(lineStarts, offset);
    return index >= 0 ? index + 1 : -index - 1;
  }

  /** A line's text, without its LF or CRLF. */
  public Span line(int number) {
    int start = lineStarts[number - 1];
    if (number == lineStarts.length) {
      return new Span(start, source.length());
    }
    int lineFeed = lineStarts[number] - 1;
    return new Span(start, source.startsWith("\r", lineFeed - 1) ? lineFeed - 1 : lineFeed);
  }
}
