package dev.trufflelox.runtime.values;

/** One code point as UTF-8, in the low bytes of a {@linkplain Words word}. */
public final class Utf8 {
  static final int MAX_WIDTH = 4;

  private Utf8() {}

  /** The number of bytes in the code point that starts with this one. */
  public static int widthAfter(byte lead) {
    // The constant is a table with a hex digit for each value of the top four bits.
    return (int) (0x4322_0000_1111_1111L >>> ((lead >> 2) & 0x3c)) & 0xf;
  }

  public static boolean isContinuation(byte any) {
    return (any & 0xc0) == 0x80;
  }

  /** The offset so many code points after another, or before it if the count is negative. */
  static int skip(byte[] bytes, int offset, int count) {
    int at = offset;
    for (int i = 0; i < count; i++) {
      at += widthAfter(bytes[at]);
    }
    for (int i = 0; i > count; ) {
      i -= isContinuation(bytes[--at]) ? 0 : 1;
    }
    return at;
  }

  public static int decode(long word) {
    int width = widthAfter((byte) word);
    int codePoint = (int) word & (width == 1 ? 0x7f : 0x7f >> width);
    for (int i = 1; i < width; i++) {
      codePoint = (codePoint << 6) | ((int) (word >>> (i << 3)) & 0x3f);
    }
    return codePoint;
  }

  /** For a code point outside ASCII. */
  static long encode(int codePoint) {
    int width = codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : MAX_WIDTH;
    long word = 0;
    int rest = codePoint;
    for (int i = 1; i < width; i++, rest >>= 6) {
      word = (word << 8) | 0x80 | (rest & 0x3f);
    }
    return (word << 8) | ((0xff00 >> width) & 0xff) | rest;
  }
}
