package dev.trufflelox.runtime.values;

import java.util.Arrays;

/**
 * Finds the n-th code point in an array of UTF-8 in constant time, from the offset of every eighth
 * one. Code points are numbered from the place where the index was made, and those before it are
 * negative. It reads only as far as it is asked, so it stays good while the text grows at either
 * end.
 */
final class CodePointIndex {
  private static final int STRIDE = 8;

  private final Direction forward;
  private final Direction backward;

  /** Code point 0 is the one at the start. */
  CodePointIndex(byte[] bytes, int start) {
    this.forward = new Direction(bytes, start, 1);
    this.backward = new Direction(bytes, start, -1);
  }

  int find(int codePoint) {
    return codePoint >= 0 ? forward.find(codePoint) : backward.find(-codePoint);
  }

  /** The offsets on one side of code point 0. */
  private static final class Direction {
    private final byte[] bytes;
    private final int sign;
    private int[] offsets;
    private int known = 1;

    Direction(byte[] bytes, int start, int sign) {
      this.bytes = bytes;
      this.sign = sign;
      this.offsets = new int[] {start};
    }

    int find(int distance) {
      int wanted = distance / STRIDE;
      if (wanted >= offsets.length) {
        offsets = Arrays.copyOf(offsets, Math.max(wanted + 1, offsets.length * 2));
      }
      for (; known <= wanted; known++) {
        offsets[known] = Utf8.skip(bytes, offsets[known - 1], sign * STRIDE);
      }
      return Utf8.skip(bytes, offsets[wanted], sign * (distance % STRIDE));
    }
  }
}
