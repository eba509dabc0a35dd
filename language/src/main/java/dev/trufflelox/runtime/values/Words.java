package dev.trufflelox.runtime.values;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Works on text eight bytes at a time (SWAR: SIMD within a register). A word is a {@code long} with
 * the first byte lowest, and with zeros past the end of the text.
 */
public final class Words {
  /** Multiplying a byte by this repeats it eight times. */
  public static final long EACH_BYTE = 0x0101010101010101L;

  public static final long TOP_BITS = EACH_BYTE << 7;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  /** Up to eight bytes, from the index to before the end. */
  public static long read(byte[] bytes, int at, int end) {
    // Near the end of the array, it reads the last eight bytes and drops the first of them.
    int from = Math.min(at, bytes.length - Long.BYTES);
    return from < 0
        ? readByBytes(bytes, at, end)
        : keepFirst((long) LONGS.get(bytes, from) >>> ((at - from) << 3), end - at);
  }

  private static long readByBytes(byte[] bytes, int at, int end) {
    long word = 0;
    for (int i = end - 1; i >= at; i--) {
      word = (word << 8) | (bytes[i] & 0xff);
    }
    return word;
  }

  public static void write(byte[] bytes, int at, long word) {
    LONGS.set(bytes, at, word);
  }

  /** Clears all but the first {@code count} bytes. */
  static long keepFirst(long word, int count) {
    return count >= Long.BYTES ? word : word & ~(-1L << (Math.max(count, 0) << 3));
  }

  /** The number of bytes whose top bit is set. C1 has no intrinsic for {@code Long.bitCount}. */
  static int countTopBits(long word) {
    return (int) ((((word & TOP_BITS) >>> 7) * EACH_BYTE) >>> 56);
  }

  /** The number of UTF-8 continuation bytes: 10xxxxxx. */
  static int countContinuations(long word) {
    return countTopBits(word & ~(word << 1));
  }

  /** The number of bytes that the first so many code points take, or 8. The count is below 128. */
  static int widthOfFirst(long word, int codePoints) {
    long starts = (~(word & ~(word << 1)) & TOP_BITS) >>> 7;
    // Each byte of the product counts the code points that start up to there.
    return countTopBits(((codePoints * EACH_BYTE) | TOP_BITS) - starts * EACH_BYTE);
  }

  /** The index of the lowest byte that is not zero, or 8. */
  public static int firstNonZero(long word) {
    return countTopBits((word - 1) & ~word);
  }

  /** The index of the first byte with the value, or 8. */
  static int indexOf(long word, byte sought) {
    return firstNonZero(markZeros(word ^ repeat(sought)));
  }

  /** All the bits of the bytes before the first with the value, which may be all eight bytes. */
  static long maskBefore(long word, byte sought) {
    long marks = markZeros(word ^ repeat(sought));
    return ((marks & -marks) >>> 7) - 1;
  }

  /** Sets the top bit of the first zero byte, and of no byte before it. */
  private static long markZeros(long word) {
    return (word - EACH_BYTE) & ~word & TOP_BITS;
  }

  /** The index of the first byte with the value, or else the end. */
  static int indexOf(byte[] bytes, byte sought, int from, int end) {
    long repeated = repeat(sought);
    int at = from;
    while (at < end - Long.BYTES && markZeros((long) LONGS.get(bytes, at) ^ repeated) == 0) {
      at += Long.BYTES;
    }
    return Math.min(at + indexOf(read(bytes, at, end), sought), end);
  }

  /** How many of the word's first {@code size} bytes have the value. */
  static int count(long word, byte sought, int size) {
    long differences = word ^ repeat(sought);
    // The sum carries into the top bit of each byte whose other bits are not all zero.
    long nonZeros = ((differences & ~TOP_BITS) + ~TOP_BITS) | differences;
    return countTopBits(keepFirst(~nonZeros, size));
  }

  static int count(byte[] bytes, byte sought, int from, int end) {
    int count = 0;
    int at = from;
    for (; at < end - Long.BYTES; at += Long.BYTES) {
      count += count((long) LONGS.get(bytes, at), sought, Long.BYTES);
    }
    return count + count(read(bytes, at, end), sought, end - at);
  }

  /**
   * The first index with the byte {@code first}, and {@code last} at that distance. Else the end.
   */
  static int indexOfPair(byte[] bytes, byte first, byte last, int distance, int from, int end) {
    long firsts = repeat(first);
    long lasts = repeat(last);
    int at = from;
    for (; at < end - Long.BYTES; at += Long.BYTES) {
      long differences =
          ((long) LONGS.get(bytes, at) ^ firsts) | ((long) LONGS.get(bytes, at + distance) ^ lasts);
      if (markZeros(differences) != 0) {
        return at + indexOf(differences, (byte) 0);
      }
    }
    int index =
        indexOfPair(read(bytes, at, end), first, read(bytes, at + distance, end + distance), last);
    return Math.min(at + index, end);
  }

  /** The first index at which both words have their bytes, or 8. */
  static int indexOfPair(long firsts, byte first, long lasts, byte last) {
    return indexOf((firsts ^ repeat(first)) | (lasts ^ repeat(last)), (byte) 0);
  }

  private static long repeat(byte value) {
    return (value & 0xff) * EACH_BYTE;
  }

  static int countCodePoints(byte[] bytes, int from, int end) {
    int count = end - from;
    int at = from;
    while (at < end - Long.BYTES && ((long) LONGS.get(bytes, at) & TOP_BITS) == 0) {
      at += Long.BYTES;
    }
    for (; at < end; at += Long.BYTES) {
      count -= countContinuations(read(bytes, at, end));
    }
    return count;
  }
}
