package dev.trufflelox.tables;

import java.util.Objects;

/** The 32-bit FNV-1a hash of a text's UTF-8 bytes, computed without encoding it. */
public final class Fnv1a {
  private static final int OFFSET_BASIS = 0x811c9dc5;
  private static final int PRIME = 16777619;

  private Fnv1a() {}

  /**
   * Hashes a text.
   *
   * @param text the characters
   * @return the hash of their UTF-8 bytes
   */
  public static int hash(CharSequence text) {
    return hash(text, 0, text.length());
  }

  /**
   * Hashes a range of a text. A surrogate without its partner counts as the three bytes that its
   * value would encode to.
   *
   * @param text the characters
   * @param start the first index
   * @param end the index after the last
   * @return the hash of the range's UTF-8 bytes
   * @throws IndexOutOfBoundsException if the range is not within the text
   */
  public static int hash(CharSequence text, int start, int end) {
    Objects.checkFromToIndex(start, end, text.length());
    int hash = OFFSET_BASIS;
    int i = start;
    while (i < end) {
      char c = text.charAt(i++);
      if (c < 0x80) {
        hash = addByte(hash, c);
      } else if (i < end && Character.isSurrogatePair(c, text.charAt(i))) {
        hash = addMultibyte(hash, Character.toCodePoint(c, text.charAt(i++)));
      } else {
        hash = addMultibyte(hash, c);
      }
    }
    return hash;
  }

  private static int addMultibyte(int hash, int codePoint) {
    int continuations = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    int leadMarker = (0xff80 >> continuations) & 0xff;
    int result = addByte(hash, leadMarker | (codePoint >> (6 * continuations)));
    for (int shift = 6 * (continuations - 1); shift >= 0; shift -= 6) {
      result = addByte(result, 0x80 | ((codePoint >> shift) & 0x3f));
    }
    return result;
  }

  private static int addByte(int hash, int unsignedByte) {
    return (hash ^ unsignedByte) * PRIME;
  }
}
