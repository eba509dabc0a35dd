package dev.trufflelox.launcher.repl;

import java.util.List;
import org.jline.reader.CompletingParsedLine;

/** The part of a line that completion replaces: from {@code start} to the cursor. */
record TypedWord(String line, int start, int cursor) implements CompletingParsedLine {
  static final String LOAD = ":load ";

  static TypedWord at(String line, int cursor) {
    if (line.startsWith(LOAD) && cursor >= LOAD.length()) {
      return new TypedWord(line, LOAD.length(), cursor);
    }
    int start = startOfName(line, cursor);
    return new TypedWord(line, start == 1 && line.startsWith(":") ? 0 : start, cursor);
  }

  /** Where the name that ends at {@code end} starts. */
  static int startOfName(String line, int end) {
    int start = end;
    while (start > 0 && Character.isUnicodeIdentifierPart(line.codePointBefore(start))) {
      start = line.offsetByCodePoints(start, -1);
    }
    return start;
  }

  @Override
  public String word() {
    return line.substring(start, cursor);
  }

  @Override
  public int wordCursor() {
    return cursor - start;
  }

  @Override
  public int wordIndex() {
    return 0;
  }

  @Override
  public List<String> words() {
    return List.of(word());
  }

  @Override
  public CharSequence escape(CharSequence candidate, boolean complete) {
    return candidate;
  }

  @Override
  public int rawWordCursor() {
    return wordCursor();
  }

  @Override
  public int rawWordLength() {
    return wordCursor();
  }
}
