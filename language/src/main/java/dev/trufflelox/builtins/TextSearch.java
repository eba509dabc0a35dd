package dev.trufflelox.builtins;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.Safepoints;
import org.jspecify.annotations.Nullable;

/**
 * Finds a pattern in a text, in time linear in both. {@code String.indexOf} takes their product at
 * worst and can't be interrupted, so big searches use the method of Knuth, Morris and Pratt.
 */
final class TextSearch {
  private static final int SHORT_PATTERN = 16;
  private static final int SHORT_TEXT = 1 << 24;

  private final String text;
  private final String pattern;

  /** For each prefix of the pattern, the longest shorter one that it ends with. */
  private final int @Nullable [] borders;

  TextSearch(String text, String pattern, Node location) {
    this.text = text;
    this.pattern = pattern;
    int length = pattern.length();
    boolean isQuick =
        length <= 1
            || length > text.length()
            || (length <= SHORT_PATTERN && text.length() <= SHORT_TEXT);
    this.borders = isQuick ? null : bordersOf(pattern, location);
  }

  /** The char index of the first match that starts at or after the given one, or -1. */
  int find(int from, Node location) {
    if (borders == null) {
      return pattern.length() == 1
          ? text.indexOf(pattern.charAt(0), from)
          : text.indexOf(pattern, from);
    }
    int matched = 0;
    for (int i = from; i < text.length(); i++) {
      matched = extend(pattern, borders, matched, text.charAt(i));
      if (matched == pattern.length()) {
        return i + 1 - matched;
      }
      Safepoints.pollSometimes(location, i);
    }
    return -1;
  }

  private static int[] bordersOf(String pattern, Node location) {
    int[] borders = new int[pattern.length()];
    for (int i = 1; i < borders.length; i++) {
      borders[i] = extend(pattern, borders, borders[i - 1], pattern.charAt(i));
      Safepoints.pollSometimes(location, i);
    }
    return borders;
  }

  /** How much of the pattern matches after one more char. */
  private static int extend(String pattern, int[] borders, int matched, char next) {
    int length = matched;
    while (pattern.charAt(length) != next) {
      if (length == 0) {
        return 0;
      }
      length = borders[length - 1];
    }
    return length + 1;
  }
}
