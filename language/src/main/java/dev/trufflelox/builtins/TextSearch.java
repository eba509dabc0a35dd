package dev.trufflelox.builtins;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.Safepoints;

/**
 * Finds a pattern in UTF-8 by the method of Knuth, Morris and Pratt, in time linear in both. Trying
 * each place in turn, as {@code String.indexOf} does, takes their product at worst.
 */
final class TextSearch {
  private final byte[] pattern;

  /** For each prefix of the pattern, the longest shorter one that it ends with. */
  private final int[] borders;

  private final Node location;

  /** The pattern is not empty. */
  TextSearch(byte[] pattern, Node location) {
    this.pattern = pattern;
    this.borders = new int[pattern.length];
    this.location = location;
    for (int i = 1; i < borders.length; i++) {
      borders[i] = extend(borders[i - 1], pattern[i]);
      Safepoints.pollSometimes(location, i);
    }
  }

  /** The byte index of the first match that starts at or after the given one, or -1. */
  int find(byte[] text, int from) {
    byte first = pattern[0];
    int matched = 0;
    for (int i = from; i < text.length; i++) {
      if (matched > 0 || text[i] == first) {
        matched = extend(matched, text[i]);
        if (matched == pattern.length) {
          return i + 1 - matched;
        }
      }
      Safepoints.pollSometimes(location, i);
    }
    return -1;
  }

  /** How much of the pattern matches after one more byte. */
  private int extend(int matched, byte next) {
    int length = matched;
    while (pattern[length] != next) {
      if (length == 0) {
        return 0;
      }
      length = borders[length - 1];
    }
    return length + 1;
  }
}
