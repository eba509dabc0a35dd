package dev.trufflelox.runtime.values;

import dev.trufflelox.tables.WordHash;
import org.jspecify.annotations.Nullable;

/**
 * A string of up to 15 bytes, packed in two {@linkplain Words words}. It has no array, so compiled
 * code can keep it in registers, and a map keeps just the words. Every string this short has this
 * form, so two of them are equal exactly when their words are.
 */
public final class ShortString extends LoxString {
  public static final ShortString EMPTY = new ShortString(0, 0, 0, 0);

  static final int MAX_BYTES = 15;

  private static final int SIZE_SHIFT = 56;
  private static final long TEXT_BITS = (1L << SIZE_SHIFT) - 1;

  final long first;

  /**
   * Seven more bytes, and on top the size: a hex digit for the code points and one for the unused
   * bytes. They can't both be 0, which tells this word from that of any other kind of map key.
   */
  final long second;

  ShortString(long first, long rest, int length, int byteLength) {
    super(length, byteLength);
    this.first = first;
    this.second = rest | ((long) ((length << 4) | (MAX_BYTES - byteLength)) << SIZE_SHIFT);
  }

  static ShortString copyOf(byte[] bytes, int from, int end) {
    long first = Words.read(bytes, from, end);
    long rest = end - from > Long.BYTES ? Words.read(bytes, from + Long.BYTES, end) : 0;
    return of(first, rest, end - from);
  }

  /** The bytes past the end must be 0. */
  public static ShortString of(long first, long rest, int byteLength) {
    return new ShortString(first, rest, countCodePoints(first, rest, byteLength), byteLength);
  }

  private static int countCodePoints(long first, long rest, int byteLength) {
    boolean isAscii = ((first | rest) & Words.TOP_BITS) == 0;
    return isAscii
        ? byteLength
        : byteLength - Words.countContinuations(first) - Words.countContinuations(rest);
  }

  /** The text before the first stop byte, or else up to the end. Null if that is not short. */
  static @Nullable ShortString upToIfShort(byte stop, byte[] source, int start, int end) {
    // Both words are searched at once, since a branch on the size of a word is often mispredicted.
    long first = Words.read(source, start, end);
    long second = Words.read(source, start + Long.BYTES, end);
    long firstMask = Words.maskBefore(first, stop);
    long secondMask = Words.maskBefore(second, stop) & (firstMask >> (Long.SIZE - 1));
    int size =
        Math.min(Words.countTopBits(firstMask) + Words.countTopBits(secondMask), end - start);
    if (size > MAX_BYTES) {
      return null;
    }
    return size == 1
        ? Characters.ofAscii((byte) first)
        : of(first & firstMask, second & secondMask, size);
  }

  public static boolean isSecondWord(long word) {
    return word >>> SIZE_SHIFT != 0;
  }

  /** The string that has these two words. */
  public static ShortString unpack(long first, long second) {
    int size = (int) (second >>> SIZE_SHIFT);
    return new ShortString(first, second & TEXT_BITS, size >> 4, MAX_BYTES - (size & 0xf));
  }

  public long firstWord() {
    return first;
  }

  public long secondWord() {
    return second;
  }

  @Override
  public int contentHash() {
    return WordHash.finish(WordHash.combine(first, second));
  }

  /** Shifts the other's 128 bits past this one's text. Both together must be short. */
  ShortString append(ShortString other) {
    int shift = byteLength << 3;
    // Java takes the distance of a shift modulo 64.
    long shifted = other.first << shift;
    long carried = ((other.first >>> 1) >>> ~shift) | ((other.second & TEXT_BITS) << shift);
    boolean endsInFirst = shift < Long.SIZE;
    return new ShortString(
        first | (endsInFirst ? shifted : 0),
        (second & TEXT_BITS) | (endsInFirst ? carried : shifted),
        length + other.length,
        byteLength + other.byteLength);
  }

  /** For a text in ASCII. Unlike {@link #slice}, it is small enough to compile into its site. */
  public ShortString sliceAscii(int from, int to) {
    long rest = Words.keepFirst(second >>> (from << 3), to - from - Long.BYTES);
    return new ShortString(shortWordAt(from, to), rest, to - from, to - from);
  }

  Object[] splitWords(byte separator) {
    int count =
        Words.count(first, separator, byteLength)
            + Words.count(second, separator, byteLength - Long.BYTES);
    Object[] pieces = new Object[count + 1];
    for (int i = 0, at = 0; i < pieces.length; i++) {
      ShortString piece = shortSliceUpTo(separator, at);
      pieces[i] = piece;
      at += piece.byteLength + 1;
    }
    return pieces;
  }

  private ShortString shortSliceUpTo(byte stop, int from) {
    long head = shortWordAt(from, byteLength);
    int size = Words.indexOf(head, stop);
    if (size == Long.BYTES) {
      size += Words.indexOf(shortWordAt(from + Long.BYTES, byteLength), stop);
    }
    size = Math.min(size, byteLength - from);
    return size == 1
        ? Characters.ofAscii((byte) head)
        : of(Words.keepFirst(head, size), shortWordAt(from + Long.BYTES, from + size), size);
  }

  public boolean hasSameWords(ShortString other) {
    return ((first ^ other.first) | (second ^ other.second)) == 0;
  }

  int shortOffsetOf(int index) {
    int inFirst = Long.BYTES - Words.countContinuations(first);
    return index < inFirst
        ? Words.widthOfFirst(first, index)
        : Long.BYTES + Words.widthOfFirst(second & TEXT_BITS, index - inFirst);
  }

  int shortCountCodePoints(int from, int end) {
    return countCodePoints(shortWordAt(from, end), shortWordAt(from + Long.BYTES, end), end - from);
  }

  byte shortByteAt(int offset) {
    return (byte) ((offset < Long.BYTES ? first : second) >>> (offset << 3));
  }

  long shortWordAt(int offset, int end) {
    int shift = offset << 3;
    long word =
        offset < Long.BYTES ? (first >>> shift) | ((second << 1) << ~shift) : second >>> shift;
    return Words.keepFirst(word, end - offset);
  }

  @Override
  public void copyTo(byte[] target, int offset) {
    if (byteLength >= Long.BYTES) {
      int last = byteLength - Long.BYTES;
      Words.write(target, offset, first);
      Words.write(target, offset + last, shortWordAt(last, byteLength));
    } else {
      for (int i = 0; i < byteLength; i++) {
        target[offset + i] = (byte) (first >>> (i << 3));
      }
    }
  }
}
