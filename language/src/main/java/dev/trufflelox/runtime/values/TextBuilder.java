package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.syntax.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects UTF-8 for one new string. It refuses to make one that is past the limit on length. */
public final class TextBuilder {
  /** What is written a word at a time may run this far past its end. */
  private static final int OVERRUN = 2 * Long.BYTES;

  private static final int FIRST_CAPACITY = 48;
  private static final long MAX_CAPACITY =
      (long) Limits.MAX_STRING_LENGTH * Utf8.MAX_WIDTH + OVERRUN;

  /** {@link #link} copies a part of up to this many bytes. */
  private static final int LARGE_PART = 256;

  /** Where the error for too long a text is reported. */
  private final @Nullable Node location;

  /** A rope of the text up to the last large part. The bytes follow it. */
  private LoxString linked = ShortString.EMPTY;

  private byte[] bytes;
  private int end;
  private int length;

  public TextBuilder(@Nullable Node location) {
    this(FIRST_CAPACITY - OVERRUN, location);
  }

  public TextBuilder(int expectedBytes, @Nullable Node location) {
    this.bytes = new byte[expectedBytes + OVERRUN];
    this.location = location;
  }

  /** For compiled code, where two allocations are much more to compile than one call. */
  @TruffleBoundary
  public static TextBuilder create(Node location) {
    return new TextBuilder(location);
  }

  public static void checkLength(long length, @Nullable Node location) {
    if (length > Limits.MAX_STRING_LENGTH) {
      throw tooLong(location);
    }
  }

  @TruffleBoundary
  public static LoxError tooLong(@Nullable Node location) {
    return new LoxError(
        location, "A string can't be longer than " + Limits.MAX_STRING_LENGTH + " characters.");
  }

  /** Makes room for more text, and returns the offset to write it at. */
  private int claim(int codePoints, int byteCount) {
    int at = end;
    length += codePoints;
    if (byteCount > bytes.length - OVERRUN - at) {
      grow(byteCount);
    }
    end = at + byteCount;
    return at;
  }

  private void grow(int byteCount) {
    checkLength(length, location);
    long needed = (long) end + byteCount + OVERRUN;
    bytes = Arrays.copyOf(bytes, (int) Math.max(needed, Math.min(bytes.length * 2L, MAX_CAPACITY)));
  }

  public void append(LoxString string) {
    int at = claim(string.length, string.byteLength);
    if (string instanceof ShortString words) {
      Words.write(bytes, at, words.first);
      Words.write(bytes, at + Long.BYTES, words.second);
    } else {
      string.copyTo(bytes, at);
    }
  }

  /** The string's bytes between two offsets. */
  public void append(LoxString string, int from, int to) {
    int at = claim(string.countCodePoints(from, to), to - from);
    if (to - from > ShortString.MAX_BYTES) {
      ((LongString) string).flat().copyRangeTo(from, to, bytes, at);
    } else {
      Words.write(bytes, at, string.wordAt(from, to));
      Words.write(bytes, at + Long.BYTES, string.wordAt(from + Long.BYTES, to));
    }
  }

  /** Joins a large string as a rope, so that {@code s = '${s}...'} in a loop is linear. */
  @TruffleBoundary
  public void link(LoxString string) {
    if (string.byteLength <= LARGE_PART) {
      append(string);
    } else {
      linkLarge(string);
    }
  }

  private void linkLarge(LoxString string) {
    LoxString before = build();
    checkLength((long) before.length + string.length, location);
    linked = before.concat(string);
    bytes = new byte[FIRST_CAPACITY];
    end = 0;
    length = 0;
  }

  /** The first so many bytes of a {@linkplain Words word}. */
  public void appendAscii(long word, int count) {
    int at = claim(count, count);
    Words.write(bytes, at, word);
  }

  public void appendAscii(char character) {
    appendAscii(character, 1);
  }

  /** A number that is not negative, with zeros in front up to the least width. */
  void appendDigits(long number, int leastWidth) {
    if (number >= Digits.LIMIT || leastWidth > Long.BYTES) {
      appendDigits(number / Digits.LIMIT, leastWidth - Long.BYTES);
      appendDigits(number % Digits.LIMIT, Long.BYTES);
    } else {
      long digits = Digits.eightOf((int) number);
      int width = Math.max(Digits.widthOf(digits), leastWidth);
      appendAscii(Digits.textOf(digits, width), width);
    }
  }

  /** Ends the builder's use. */
  @TruffleBoundary
  public LoxString build() {
    checkLength((long) linked.length + length, location);
    LoxString tail;
    if (end <= ShortString.MAX_BYTES) {
      tail =
          new ShortString(
              Words.read(bytes, 0, end), Words.read(bytes, Long.BYTES, end), length, end);
    } else {
      boolean isSnug = bytes.length - end <= OVERRUN + end / 8;
      tail = new FlatString(isSnug ? bytes : Arrays.copyOf(bytes, end), 0, end, length);
    }
    return linked.length == 0 ? tail : linked.concat(tail);
  }
}
