package dev.trufflelox.runtime.values;

import java.util.Arrays;

/**
 * Finds the n-th code point in an array of UTF-8 in constant time, from the offset of every eighth
 * one. It reads only as far as it is asked, so it stays good while the text is appended to.
 */
final class CodePointIndex {
  private static final int STRIDE = 8;

  private final byte[] bytes;
  private int[] offsets = new int[STRIDE];
  private int known = 1;

  /** Code point 0 is the one at the start. */
  CodePointIndex(byte[] bytes, int start) {
    this.bytes = bytes;
    offsets[0] = start;
  }

  int find(int codePoint) {
    int wanted = codePoint / STRIDE;
    if (wanted >= offsets.length) {
      offsets = Arrays.copyOf(offsets, Math.max(wanted + 1, offsets.length * 2));
    }
    for (; known <= wanted; known++) {
      offsets[known] = skip(offsets[known - 1], STRIDE);
    }
    return skip(offsets[wanted], codePoint % STRIDE);
  }

  private int skip(int offset, int count) {
    int at = offset;
    for (int i = 0; i < count; i++) {
      at += Utf8.widthAfter(bytes[at]);
    }
    return at;
  }
}
