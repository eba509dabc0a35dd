package dev.trufflelox.builtins;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import org.jspecify.annotations.Nullable;

/**
 * Finds a pattern in a text, by offsets in bytes and in time linear in both. It skips eight bytes
 * at a time to where the pattern's first and last bytes are, and compares there. If that keeps
 * failing late in a long pattern, it changes to the Knuth-Morris-Pratt algorithm (KMP).
 */
final class SubstringSearch {
  /** A failed comparison of up to this many bytes is too cheap to count as wasted work. */
  private static final int FREE_BYTES = 32;

  private static final int BYTES_BETWEEN_POLLS = 1 << 16;

  private final LoxString pattern;
  private final Node location;

  /** Whether KMP reads the pattern and the text from their ends. */
  private final boolean isBackward;

  /** KMP's failure function: for each prefix of the pattern, the length of its longest border. */
  private int @Nullable [] borders;

  /** The pattern is not empty. */
  SubstringSearch(LoxString pattern, Node location) {
    this(pattern, /* isBackward= */ false, location);
  }

  private SubstringSearch(LoxString pattern, boolean isBackward, Node location) {
    this.pattern = pattern;
    this.isBackward = isBackward;
    this.location = location;
  }

  /** The offset of the first match that starts at or after the given one, or -1. */
  int find(LoxString text, int from) {
    int size = pattern.byteLength();
    byte first = pattern.byteAt(0);
    byte last = pattern.byteAt(size - 1);
    int limit = text.byteLength() - size + 1;
    long wasted = 0;
    for (int at = from, iteration = 0;
        at < limit;
        Safepoints.pollSometimes(location, iteration++)) {
      int stop = at + Math.min(limit - at, BYTES_BETWEEN_POLLS);
      at = text.indexOfPair(first, last, size - 1, at, stop);
      if (at == stop) {
        TruffleSafepoint.poll(location);
        continue;
      }
      int same = size <= 2 ? size : text.countSame(at, pattern, 0, size);
      if (same == size) {
        return at;
      }
      wasted += Math.max(0, same - FREE_BYTES);
      if (wasted > (long) size + at - from) {
        return findByKmp(text, at);
      }
      at++;
    }
    return -1;
  }

  /** The offset of the last match, or -1. */
  static int findLast(LoxString text, LoxString pattern, Node location) {
    int fromEnd = new SubstringSearch(pattern, /* isBackward= */ true, location).findByKmp(text, 0);
    return fromEnd < 0 ? -1 : text.byteLength() - fromEnd - pattern.byteLength();
  }

  private byte read(LoxString string, int offset) {
    return string.byteAt(isBackward ? string.byteLength() - 1 - offset : offset);
  }

  private int findByKmp(LoxString text, int from) {
    int[] known = borders == null ? computeBorders() : borders;
    borders = known;
    int matched = 0;
    for (int at = from; at < text.byteLength(); at++) {
      matched = extend(known, matched, read(text, at));
      if (matched == known.length) {
        return at + 1 - matched;
      }
      Safepoints.pollSometimes(location, at);
    }
    return -1;
  }

  private int[] computeBorders() {
    int[] computed = new int[pattern.byteLength()];
    for (int i = 1; i < computed.length; i++) {
      computed[i] = extend(computed, computed[i - 1], read(pattern, i));
      Safepoints.pollSometimes(location, i);
    }
    return computed;
  }

  /** How much of the pattern matches after one more byte. */
  private int extend(int[] known, int matched, byte next) {
    int length = matched;
    while (read(pattern, length) != next) {
      if (length == 0) {
        return 0;
      }
      length = known[length - 1];
    }
    return length + 1;
  }
}
