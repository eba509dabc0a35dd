package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.tables.WordHash;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A string that is a range of an array. Strings share an array in two ways, and neither ever
 * changes a byte that a string has:
 *
 * <ul>
 *   <li>A large slice is a narrower range, so dropping the head of a string copies nothing.
 *   <li>An array may have spare room at its ends, which the first string that needs it grows into,
 *       so appending copies only what is new. The byte 0xff, which UTF-8 never uses, marks room
 *       that is still free.
 * </ul>
 */
public sealed class FlatString extends LongString permits InternedString {
  static final int UNKNOWN_INDEX = -1;

  private static final byte ROOM = (byte) 0xff;

  /** A slice that is smaller than the array by this factor is copied, so the array can be freed. */
  private static final int SHARING_RATIO = 4;

  /** This close to an end, counting code points is quicker than making an index. */
  private static final int NEAR = 16;

  private final byte[] bytes;
  private final int start;

  /** Only for a text outside ASCII, once it has been indexed far from its ends. */
  private @Nullable CodePointIndex index;

  /** The number that the index has for this string's first code point. */
  private int origin;

  FlatString(byte[] bytes, int start, int byteLength, int length) {
    super(length, byteLength);
    this.bytes = bytes;
    this.start = start;
  }

  /** The text of any string in a new array, with so much room on each side. */
  static FlatString copyOf(LoxString text, int roomBefore, int roomAfter) {
    byte[] bytes = new byte[roomBefore + text.byteLength + roomAfter];
    FlatString flat = new FlatString(bytes, roomBefore, text.byteLength, text.length);
    text.copyTo(bytes, roomBefore);
    flat.markRoom(true, true);
    return flat;
  }

  /** For the tests of what is shared and what is copied. */
  byte[] array() {
    return bytes;
  }

  private int end() {
    return start + byteLength;
  }

  byte flatByteAt(int offset) {
    return bytes[start + offset];
  }

  long flatWordAt(int offset, int end) {
    return Words.read(bytes, start + offset, start + end);
  }

  int flatIndexOfPair(byte first, byte last, int distance, int from, int end) {
    return Words.indexOfPair(bytes, first, last, distance, start + from, start + end) - start;
  }

  int flatCountCodePoints(int from, int end) {
    return Words.countCodePoints(bytes, start + from, start + end);
  }

  Object[] splitRange(byte separator, Node location) {
    byte[] text = bytes;
    int end = end();
    Object[] pieces = new Object[Words.count(text, separator, start, end) + 1];
    for (int i = 0, at = start; i < pieces.length; i++) {
      LoxString piece = ShortString.upToIfShort(separator, text, at, end);
      if (piece == null) {
        int to = Words.indexOf(text, separator, at + ShortString.MAX_BYTES, end);
        int count = isAscii() ? to - at : flatCountCodePoints(at - start, to - start);
        piece = range(at - start, to - start, UNKNOWN_INDEX, count);
      }
      pieces[i] = piece;
      at += piece.byteLength + 1;
      Safepoints.pollSometimes(location, i);
    }
    return pieces;
  }

  /** The length of the common prefix of two ranges of {@code count} bytes. */
  int countSameBytes(int offset, FlatString other, int otherOffset, int count) {
    int from = start + offset;
    int otherFrom = other.start + otherOffset;
    int same =
        Arrays.mismatch(bytes, from, from + count, other.bytes, otherFrom, otherFrom + count);
    return same < 0 ? count : same;
  }

  int computeHash() {
    long hash = byteLength;
    for (int at = start, end = end(); at < end; at += Long.BYTES) {
      // The last word overlaps the one before it.
      hash = WordHash.combine(hash, Words.read(bytes, Math.min(at, end - Long.BYTES), end));
    }
    return WordHash.finish(hash);
  }

  String decodeRange() {
    return new String(bytes, start, byteLength, StandardCharsets.UTF_8);
  }

  @Override
  public void copyTo(byte[] target, int offset) {
    // A string that a longer one grows around is in its place already.
    if (target != bytes || offset != start) {
      System.arraycopy(bytes, start, target, offset, byteLength);
    }
  }

  /** Copies the bytes between two offsets. */
  void copyRangeTo(int from, int to, byte[] target, int offset) {
    System.arraycopy(bytes, start + from, target, offset, to - from);
  }

  // Slicing and indexing.

  /** The bytes between two offsets, which are {@code count} code points from the index on. */
  FlatString range(int from, int to, int firstIndex, int count) {
    if (to - from < bytes.length / SHARING_RATIO) {
      return new FlatString(
          Arrays.copyOfRange(bytes, start + from, start + to), 0, to - from, count);
    }
    FlatString slice = new FlatString(bytes, start + from, to - from, count);
    if (firstIndex != UNKNOWN_INDEX) {
      slice.index = index;
      slice.origin = index == null ? 0 : origin + firstIndex;
    }
    return slice;
  }

  /** The offset of a code point, or of the end, in a text outside ASCII. */
  int findOffset(int codePoint) {
    if (length - codePoint <= NEAR) {
      return Utf8.skip(bytes, end(), codePoint - length) - start;
    }
    int at =
        codePoint <= NEAR ? Utf8.skip(bytes, start, codePoint) : index().find(origin + codePoint);
    return at - start;
  }

  private CodePointIndex index() {
    if (index == null) {
      index = new CodePointIndex(bytes, start);
    }
    return index;
  }

  void indexFully() {
    if (!isAscii()) {
      index().find(length);
    }
  }

  // Growing in place.

  boolean hasRoomBefore(int count) {
    return count == 0 || (count <= start && bytes[start - 1] == ROOM);
  }

  boolean hasRoomAfter(int count) {
    return count == 0 || (count <= bytes.length - end() && bytes[end()] == ROOM);
  }

  /** Writes the rest of a text that has this one at the offset {@code before}. There is room. */
  FlatString growInto(LoxString whole, int before) {
    FlatString grown = new FlatString(bytes, start - before, whole.byteLength, whole.length);
    whole.copyTo(bytes, grown.start);
    grown.markRoom(before > 0, grown.end() > end());
    if (index != null) {
      grown.index = index;
      grown.origin = origin - Words.countCodePoints(bytes, grown.start, start);
    }
    return grown;
  }

  private void markRoom(boolean ownsBefore, boolean ownsAfter) {
    if (ownsBefore && start > 0) {
      bytes[start - 1] = ROOM;
    }
    if (ownsAfter && end() < bytes.length) {
      bytes[end()] = ROOM;
    }
  }
}
