package dev.trufflelox.builtins;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.Safepoints;
import dev.trufflelox.runtime.values.LoxString;

/**
 * Finds a pattern in a text, by offsets in bytes and in time linear in both. It skips to the
 * pattern's first byte a word at a time. A short pattern is then compared at once. A long one takes
 * the method of Knuth, Morris and Pratt, since trying each place would take the product at worst.
 */
final class TextSearch {
  private static final int SHORT_PATTERN = 32;
  private static final int BYTES_BETWEEN_POLLS = 1 << 16;
  private static final int[] NO_BORDERS = {};

  private final LoxString pattern;
  private final byte first;

  /** For each prefix of a long pattern, the longest shorter one that it ends with. */
  private final int[] borders;

  private final Node location;

  /** The pattern is not empty. */
  TextSearch(LoxString pattern, Node location) {
    this.pattern = pattern;
    this.first = pattern.byteAt(0);
    this.borders =
        pattern.byteLength() <= SHORT_PATTERN ? NO_BORDERS : new int[pattern.byteLength()];
    this.location = location;
    for (int i = 1; i < borders.length; i++) {
      borders[i] = extend(borders[i - 1], pattern.byteAt(i));
      Safepoints.pollSometimes(location, i);
    }
  }

  /** The offset of the first match that starts at or after the given one, or -1. */
  int find(LoxString text, int from) {
    int limit = text.byteLength() - pattern.byteLength() + 1;
    int at = from;
    while (at < limit) {
      int stop = at + Math.min(limit - at, BYTES_BETWEEN_POLLS);
      for (at = text.indexOfByte(first, at, stop);
          at < stop;
          at = text.indexOfByte(first, at + 1, stop)) {
        if (borders != NO_BORDERS) {
          return findLong(text, at);
        } else if (pattern.byteLength() == 1 || text.hasAt(at, pattern)) {
          return at;
        }
      }
      TruffleSafepoint.poll(location);
    }
    return -1;
  }

  private int findLong(LoxString text, int from) {
    int matched = 0;
    for (int at = from; at < text.byteLength(); at++) {
      matched = extend(matched, text.byteAt(at));
      if (matched == borders.length) {
        return at + 1 - matched;
      }
      Safepoints.pollSometimes(location, at);
    }
    return -1;
  }

  /** How much of the pattern matches after one more byte. */
  private int extend(int matched, byte next) {
    int length = matched;
    while (pattern.byteAt(length) != next) {
      if (length == 0) {
        return 0;
      }
      length = borders[length - 1];
    }
    return length + 1;
  }
}
