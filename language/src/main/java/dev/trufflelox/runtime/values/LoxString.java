package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.tables.Symbol;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A string, measured and indexed by code point. Its text is UTF-8, in one of four forms:
 *
 * <pre>
 * {@link ShortString}      up to 15 bytes, in two longs. Most words, names and keys are these
 * {@link FlatString}       any more, as a range of an array that other strings may share
 * {@link InternedString}   a flat string from a literal, which compares by its symbol
 * {@link Rope}             two strings that + has joined, until the text is read
 * </pre>
 *
 * <p>It shows where to put a {@code @TruffleBoundary}. Partial evaluation inlines every Java method
 * that a node calls, until it meets one. So the methods that nodes call handle the common forms in
 * a few lines without a loop, and go behind a boundary for the rest. They test the form and don't
 * speculate on it, since one long word among many short ones must not cost a deoptimisation.
 */
@ExportLibrary(InteropLibrary.class)
public abstract sealed class LoxString extends StructuralObject permits ShortString, LongString {
  public static final Type TYPE = Type.withoutProperties("string");

  final int length;
  final int byteLength;

  /** The text as a Java string, cached once something has asked for it. */
  private @Nullable String text;

  LoxString(int length, int byteLength) {
    this.length = length;
    this.byteLength = byteLength;
  }

  /** Half a surrogate pair, which only the host can supply, counts as a question mark. */
  @TruffleBoundary
  public static LoxString of(String text) {
    LoxString string = ofUtf8(text.getBytes(StandardCharsets.UTF_8));
    string.text = text;
    return string;
  }

  /** For a literal. A short one needs no symbol, since its words tell it from all others. */
  @TruffleBoundary
  public static LoxString interned(Symbol symbol) {
    byte[] bytes = symbol.text().getBytes(StandardCharsets.UTF_8);
    LoxString string =
        bytes.length <= ShortString.MAX_BYTES ? ofUtf8(bytes) : new InternedString(bytes, symbol);
    string.text = symbol.text();
    return string;
  }

  /** Takes the array over. It must be valid UTF-8. */
  @TruffleBoundary
  public static LoxString ofUtf8(byte[] bytes) {
    return bytes.length <= ShortString.MAX_BYTES
        ? ShortString.copyOf(bytes, 0, bytes.length)
        : new FlatString(bytes, 0, bytes.length, Words.countCodePoints(bytes, 0, bytes.length));
  }

  /** Copies valid UTF-8 from the start to before the first stop byte, or else to the end. */
  @TruffleBoundary
  public static LoxString upTo(byte stop, byte[] source, int start, int end) {
    ShortString shortText = ShortString.upToIfShort(stop, source, start, end);
    if (shortText != null) {
      return shortText;
    }
    int to = Words.indexOf(source, stop, start + ShortString.MAX_BYTES, end);
    byte[] bytes = new byte[to - start];
    System.arraycopy(source, start, bytes, 0, bytes.length);
    return new FlatString(bytes, 0, bytes.length, Words.countCodePoints(source, start, to));
  }

  /** The strings between the occurrences of one byte, in an array of just that size. */
  public final Object[] splitAt(byte separator, Node location) {
    if (this instanceof LongString string) {
      return string.flat().splitRange(separator, location);
    }
    return ((ShortString) this).splitWords(separator);
  }

  /** The number of code points. */
  public final int length() {
    return length;
  }

  public final int byteLength() {
    return byteLength;
  }

  /** Whether an index is also an offset in bytes. */
  public final boolean isAscii() {
    return length == byteLength;
  }

  // Joining and comparing.

  /** Whether the result of {@link #concat} would be within the limit on a string's length. */
  public final boolean canConcat(LoxString other) {
    return length + other.length <= Limits.MAX_STRING_LENGTH;
  }

  public final LoxString concat(LoxString other) {
    return staysShortWith(other) ? concatShort(other) : Rope.join(this, other);
  }

  public final boolean staysShortWith(LoxString other) {
    return (long) byteLength + other.byteLength <= ShortString.MAX_BYTES;
  }

  public final ShortString concatShort(LoxString other) {
    return asShort(this).append(asShort(other));
  }

  /** Every string of up to 15 bytes is a short one, so the size is test enough. */
  private static ShortString asShort(LoxString string) {
    return CompilerDirectives.castExact(string, ShortString.class);
  }

  public final boolean hasSameText(LoxString other) {
    // Asking about both lets a short literal on either side rule the long case out.
    if (this instanceof LongString left && other instanceof LongString right) {
      return left.hasSameLongText(right);
    }
    return this instanceof ShortString left
        && other instanceof ShortString right
        && left.hasSameWords(right);
  }

  /** By code point, which in UTF-8 is also by byte. */
  @TruffleBoundary
  public final int compareText(LoxString other) {
    int shared = Math.min(byteLength, other.byteLength);
    int same = countSame(0, other, 0, shared);
    return same == shared
        ? byteLength - other.byteLength
        : (byteAt(same) & 0xff) - (other.byteAt(same) & 0xff);
  }

  // By code point. Callers check indexes.

  public final ShortString characterAt(int index) {
    int code = isAscii() ? readyByteAt(index) : -1;
    return code >= 0 ? Characters.ofAscii(code) : findCharacter(index);
  }

  @TruffleBoundary
  private ShortString findCharacter(int index) {
    return isUnflattenedRope()
        ? ((Rope) this).characterWithoutFlattening(index)
        : decodeCharacter(offsetOf(index));
  }

  /** Whether it is a rope that has yet to be flattened, as reading it by byte would do. */
  public final boolean isUnflattenedRope() {
    return this instanceof Rope rope && rope.flattened == null;
  }

  public final int codePointAt(int index) {
    int code = isAscii() ? readyByteAt(index) : -1;
    return code >= 0 ? code : findCodePoint(index);
  }

  @TruffleBoundary
  private int findCodePoint(int index) {
    return Utf8.decode(wordAt(offsetOf(index), byteLength));
  }

  @TruffleBoundary
  public final LoxString slice(int from, int to) {
    return isAscii()
        ? cut(from, to, from, to - from)
        : cut(offsetOf(from), offsetOf(to), from, to - from);
  }

  /** The offset in bytes of a code point, or of the end. */
  public final int offsetOf(int index) {
    if (isAscii()) {
      return index;
    }
    return this instanceof ShortString string
        ? string.shortOffsetOf(index)
        : ((LongString) this).flat().findOffset(index);
  }

  // By byte. An offset is at the start of a code point, where that matters.

  public final ShortString characterAtOffset(int offset) {
    int code = readyByteAt(offset);
    return code >= 0 ? Characters.ofAscii(code) : decodeCharacter(offset);
  }

  @TruffleBoundary
  private ShortString decodeCharacter(int offset) {
    return Characters.firstOf(wordAt(offset, byteLength));
  }

  /** Negative outside ASCII, and for a rope that has yet to be flattened. */
  private int readyByteAt(int offset) {
    if (this instanceof ShortString string) {
      return string.shortByteAt(offset);
    }
    FlatString flat = ((LongString) this).flatIfReady();
    return flat == null ? -1 : flat.flatByteAt(offset);
  }

  public final byte byteAt(int offset) {
    return this instanceof ShortString string
        ? string.shortByteAt(offset)
        : ((LongString) this).flat().flatByteAt(offset);
  }

  /** The {@linkplain Words word} of the bytes from the offset to before the end. */
  public final long wordAt(int offset, int end) {
    return this instanceof ShortString string
        ? string.shortWordAt(offset, end)
        : ((LongString) this).flat().flatWordAt(offset, end);
  }

  /**
   * The first offset with the byte {@code first}, and {@code last} at that distance. Else the end.
   */
  public final int indexOfPair(byte first, byte last, int distance, int from, int end) {
    if (this instanceof LongString string) {
      return string.flat().flatIndexOfPair(first, last, distance, from, end);
    }
    for (int at = from; at < end; at += Long.BYTES) {
      int index =
          Words.indexOfPair(wordAt(at, end), first, wordAt(at + distance, byteLength), last);
      if (index < Long.BYTES) {
        return Math.min(at + index, end);
      }
    }
    return end;
  }

  /** Whether the part occurs at the offset. The caller has checked that it would fit. */
  public final boolean hasAt(int offset, LoxString part) {
    if (part instanceof ShortString word && word.byteLength <= Long.BYTES) {
      return wordAt(offset, offset + word.byteLength) == word.first;
    }
    return countSame(offset, part, 0, part.byteLength) == part.byteLength;
  }

  /** The length of the common prefix of two ranges of {@code count} bytes. */
  public final int countSame(int offset, LoxString other, int otherOffset, int count) {
    if (count > ShortString.MAX_BYTES) {
      FlatString theirs = ((LongString) other).flat();
      return ((LongString) this).flat().countSameBytes(offset, theirs, otherOffset, count);
    }
    for (int at = 0; at < count; at += Long.BYTES) {
      long difference =
          wordAt(offset + at, offset + count) ^ other.wordAt(otherOffset + at, otherOffset + count);
      if (difference != 0) {
        return at + Words.firstNonZero(difference);
      }
    }
    return count;
  }

  public final int countCodePoints(int from, int end) {
    if (isAscii()) {
      return end - from;
    }
    return this instanceof ShortString string
        ? string.shortCountCodePoints(from, end)
        : ((LongString) this).flat().flatCountCodePoints(from, end);
  }

  public final LoxString sliceBytes(int from, int end) {
    return cut(from, end, FlatString.UNKNOWN_INDEX, countCodePoints(from, end));
  }

  /** The bytes between two offsets, which are {@code count} code points from {@code index} on. */
  private LoxString cut(int from, int end, int index, int count) {
    if (end - from > ShortString.MAX_BYTES) {
      return count == length ? this : ((LongString) this).flat().range(from, end, index, count);
    }
    long first = wordAt(from, end);
    if (count == 1) {
      return Characters.firstOf(first);
    }
    long second = end - from > Long.BYTES ? wordAt(from + Long.BYTES, end) : 0;
    return new ShortString(first, second, count, end - from);
  }

  public abstract void copyTo(byte[] target, int offset);

  /** A new array of the text. */
  @TruffleBoundary
  public final byte[] bytes() {
    byte[] bytes = new byte[byteLength];
    copyTo(bytes, 0);
    return bytes;
  }

  public final String text() {
    String known = text;
    return known != null ? known : decode();
  }

  @TruffleBoundary
  private String decode() {
    text =
        this instanceof LongString string
            ? string.flat().decodeRange()
            : new String(bytes(), StandardCharsets.UTF_8);
    return text;
  }

  @Override
  @ExportMessage(name = "asString")
  public final String toString() {
    return text();
  }

  // As a value.

  @Override
  public final Type type() {
    return TYPE;
  }

  @Override
  public final String describe() {
    return length == 0 ? "an empty string" : "a string";
  }

  @Override
  public final StringIterator iterator() {
    return new StringIterator(this);
  }

  @Override
  public final boolean hasSameContents(StructuralObject other) {
    return other instanceof LoxString string && hasSameText(string);
  }

  @ExportMessage
  final boolean isString() {
    return true;
  }
}
