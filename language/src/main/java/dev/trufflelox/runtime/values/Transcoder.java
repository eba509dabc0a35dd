package dev.trufflelox.runtime.values;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Converts between Lox's strings and the forms that Java libraries use, without a {@code String} in
 * between. One thread uses it at a time.
 */
public final class Transcoder {
  private static final int RECENT_STRINGS = 1 << 12;

  /** Data repeats its words. Sharing them leaves the collector far fewer objects to move. */
  private final @Nullable ShortString[] recent = new ShortString[RECENT_STRINGS];

  /** The offset in UTF-8 of a code point, or of the end. */
  public static int byteOffsetOf(LoxString text, int index) {
    return text.offsetOf(index);
  }

  /** The text in UTF-8, in an array that may be the string's own and so must not be changed. */
  public static byte[] sharedBytes(LoxString text) {
    return text instanceof FlatString flat && flat.array().length == flat.byteLength
        ? flat.array()
        : text.bytes();
  }

  /** Null if the characters hold half of a surrogate pair, which UTF-8 has no bytes for. */
  public @Nullable LoxString fromChars(char[] chars, int start, int count) {
    return count <= ShortString.MAX_BYTES
        ? fromFew(chars, start, count)
        : fromMany(chars, start, count);
  }

  private @Nullable LoxString fromFew(char[] chars, int start, int count) {
    long first = 0;
    long rest = 0;
    int allBits = 0;
    for (int i = start + count - 1; i >= start; i--) {
      char each = chars[i];
      allBits |= each;
      rest = (rest << Byte.SIZE) | (first >>> (Long.SIZE - Byte.SIZE));
      first = (first << Byte.SIZE) | each;
    }
    return allBits < 0x80
        ? shared(new ShortString(first, rest, count, count))
        : encode(chars, start, count);
  }

  private @Nullable LoxString fromMany(char[] chars, int start, int count) {
    byte[] bytes = new byte[count];
    int allBits = 0;
    for (int i = 0; i < count; i++) {
      char each = chars[start + i];
      allBits |= each;
      bytes[i] = (byte) each;
    }
    return allBits < 0x80 ? new FlatString(bytes, 0, count, count) : encode(chars, start, count);
  }

  private @Nullable LoxString encode(char[] chars, int start, int count) {
    // No char takes more than three bytes, and a word is written whole.
    byte[] bytes = new byte[3 * count + Long.BYTES];
    int size = 0;
    int length = 0;
    for (int i = start, end = start + count; i < end; length++) {
      if (chars[i] < 0x80) {
        bytes[size++] = (byte) chars[i++];
        continue;
      }
      int codePoint = Character.codePointAt(chars, i, end);
      if (codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE) {
        return null;
      }
      Words.write(bytes, size, Utf8.encode(codePoint));
      size += Utf8.widthAfter(bytes[size]);
      i += Character.charCount(codePoint);
    }
    return size <= ShortString.MAX_BYTES
        ? shared(ShortString.copyOf(bytes, 0, size))
        : new FlatString(Arrays.copyOf(bytes, size), 0, size, length);
  }

  private ShortString shared(ShortString text) {
    int slot = text.contentHash() & (RECENT_STRINGS - 1);
    ShortString known = recent[slot];
    if (known != null && known.hasSameWords(text)) {
      return known;
    }
    recent[slot] = text;
    return text;
  }
}
