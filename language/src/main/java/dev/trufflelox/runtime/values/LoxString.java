package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.tables.Symbol;
import dev.trufflelox.tables.TextKey;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A string, measured and indexed by code point.
 *
 * <p>{@code +} is lazy: it makes a node that points at both halves, and the text is joined when it
 * is first asked for. Comparing seldom asks, because every string knows its {@link Fingerprint},
 * which follows from the halves' in two arithmetic steps.
 *
 * <p>The text is UTF-8. Searching, splitting and ordering it are then plain loops over bytes, which
 * every JIT tier runs well, and input needs no decoding.
 */
public final class LoxString extends LoxObject implements TextKey {
  // Joining once there are this many pieces, and they are this short on average, keeps the nodes
  // from outweighing the text, and still copies each character only a constant number of times.
  private static final int FEW_PIECES = 16;
  private static final int SHORT_PIECE = 32;

  private final int length;
  private final int byteLength;
  private final long fingerprint;
  private final @Nullable Symbol symbol;

  // Either the bytes, or the two halves and an upper bound on the number of texts below them.
  private byte @Nullable [] bytes;
  private @Nullable LoxString left;
  private @Nullable LoxString right;
  private int pieces;

  /** Only once Java code has asked for it. */
  private @Nullable String text;

  /** Only for indexing a text that is not ASCII. */
  private volatile int @Nullable [] codePoints;

  private LoxString(byte[] bytes, int length, long fingerprint, @Nullable Symbol symbol) {
    this.length = length;
    this.byteLength = bytes.length;
    this.fingerprint = fingerprint;
    this.symbol = symbol;
    this.bytes = bytes;
    this.pieces = 1;
  }

  private LoxString(LoxString left, LoxString right) {
    this.length = left.length + right.length;
    this.byteLength = left.byteLength + right.byteLength;
    this.fingerprint = Fingerprint.join(left.fingerprint, right.fingerprint, right.byteLength);
    this.symbol = null;
    this.left = left;
    this.right = right;
    this.pieces = left.pieces + right.pieces;
  }

  /** Half a surrogate pair, which only the host can supply, counts as a question mark. */
  @TruffleBoundary
  public static LoxString of(String text) {
    return of(text, null);
  }

  @TruffleBoundary
  public static LoxString interned(Symbol symbol) {
    return of(symbol.text(), symbol);
  }

  private static LoxString of(String text, @Nullable Symbol symbol) {
    LoxString string = ofUtf8(text.getBytes(StandardCharsets.UTF_8), symbol);
    string.text = text;
    return string;
  }

  /** Takes the array over. It must be valid UTF-8. */
  public static LoxString ofUtf8(byte[] bytes) {
    return ofUtf8(bytes, null);
  }

  private static LoxString ofUtf8(byte[] bytes, @Nullable Symbol symbol) {
    long hash = 0;
    int bits = 0;
    for (byte next : bytes) {
      hash = Fingerprint.append(hash, next);
      bits |= next;
    }
    return new LoxString(bytes, lengthOf(bytes, bits), hash, symbol);
  }

  /** Copies valid UTF-8 from the start to before the first stop byte, or else to the end. */
  public static LoxString upTo(byte stop, byte[] source, int start, int end) {
    long hash = 0;
    int bits = 0;
    int at = start;
    for (byte next; at < end && (next = source[at]) != stop; at++) {
      hash = Fingerprint.append(hash, next);
      bits |= next;
    }
    byte[] bytes = new byte[at - start];
    System.arraycopy(source, start, bytes, 0, bytes.length);
    return new LoxString(bytes, lengthOf(bytes, bits), hash, null);
  }

  /** The bits are those of all the bytes together. */
  private static int lengthOf(byte[] bytes, int bits) {
    return bits >= 0 ? bytes.length : countCodePoints(bytes, bytes.length);
  }

  /** The number that start before the given byte. */
  @TruffleBoundary
  public static int countCodePoints(byte[] utf8, int end) {
    int count = 0;
    for (int i = 0; i < end; i++) {
      count += (utf8[i] & 0xC0) == 0x80 ? 0 : 1;
    }
    return count;
  }

  /** Whether the result of {@link #concat} would be within the limit on a string's length. */
  public boolean canConcat(LoxString other) {
    return length + other.length <= Limits.MAX_STRING_LENGTH;
  }

  public LoxString concat(LoxString other) {
    int total = pieces + other.pieces;
    if (CompilerDirectives.injectBranchProbability(
        CompilerDirectives.UNLIKELY_PROBABILITY,
        total > FEW_PIECES && total > (length + other.length) / SHORT_PIECE)) {
      flattenBoth(other);
    }
    return new LoxString(this, other);
  }

  /** The number of code points. */
  public int length() {
    return length;
  }

  public boolean isInterned() {
    return symbol != null;
  }

  /** The symbol of a literal; null for a string that was computed. */
  public @Nullable Symbol symbol() {
    return symbol;
  }

  public int byteLength() {
    return byteLength;
  }

  /** Whether indexes into {@link #bytes} are Lox's too. */
  public boolean isAscii() {
    return length == byteLength;
  }

  public boolean hasSameText(LoxString other) {
    if (fingerprint != other.fingerprint || length != other.length) {
      return false;
    }
    return (isAscii() && other.isAscii() && length <= Fingerprint.EXACT_ASCII_LENGTH)
        || this == other
        || compareBytes(other);
  }

  @TruffleBoundary
  private boolean compareBytes(LoxString other) {
    return Arrays.equals(bytes(), other.bytes());
  }

  /** The string's own array, which must not be changed. */
  public byte[] bytes() {
    byte[] flat = bytes;
    return flat != null ? flat : flatten();
  }

  @Override
  public String text() {
    String known = text;
    return known != null ? known : decode();
  }

  @TruffleBoundary
  private String decode() {
    text = new String(bytes(), StandardCharsets.UTF_8);
    return text;
  }

  public int codePointAt(int index) {
    byte[] flat = bytes;
    return flat != null && isAscii() ? flat[index] : findCodePoint(index);
  }

  /**
   * Goes down to the piece that has it, since joining for each look would make appending and
   * looking in turn quadratic. A step counts as a piece, so that many of them pay for joining.
   */
  @TruffleBoundary
  @SuppressWarnings("NullAway") // A string without bytes has both halves.
  private int findCodePoint(int index) {
    LoxString piece = this;
    int at = index;
    while (piece.bytes == null) {
      if (++pieces > length / SHORT_PIECE) {
        flatten();
        piece = this;
        at = index;
      } else if (at < piece.left.length) {
        piece = piece.left;
      } else {
        at -= piece.left.length;
        piece = piece.right;
      }
    }
    return piece.isAscii() ? piece.bytes[at] : piece.codePoints()[at];
  }

  /** Whether {@link #bytes} has nothing left to join. */
  public boolean isJoined() {
    return bytes != null;
  }

  @TruffleBoundary
  public int[] codePoints() {
    int[] known = codePoints;
    if (known == null) {
      String decoded = new String(bytes(), StandardCharsets.UTF_8);
      known = new int[length];
      for (int i = 0, at = 0; i < length; i++) {
        known[i] = decoded.codePointAt(at);
        at += Character.charCount(known[i]);
      }
      codePoints = known;
    }
    return known;
  }

  @TruffleBoundary
  private void flattenBoth(LoxString other) {
    bytes = bytes();
    other.bytes = other.bytes();
  }

  @TruffleBoundary
  private byte[] flatten() {
    byte[] joined = new byte[byteLength];
    copyTo(joined, 0);
    bytes = joined;
    left = null;
    right = null;
    pieces = 1;
    return joined;
  }

  /** Recurses into the shorter half only: a string built in a loop is as deep as that was long. */
  @SuppressWarnings("NullAway") // A string without bytes has both halves.
  public void copyTo(byte[] target, int offset) {
    LoxString rest = this;
    int at = offset;
    while (rest.bytes == null) {
      int middle = at + rest.left.byteLength;
      if (rest.left.byteLength < rest.right.byteLength) {
        rest.left.copyTo(target, at);
        at = middle;
        rest = rest.right;
      } else {
        rest.right.copyTo(target, middle);
        rest = rest.left;
      }
    }
    System.arraycopy(rest.bytes, 0, target, at, rest.byteLength);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LoxString string && hasSameText(string);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(fingerprint);
  }

  @Override
  public String toString() {
    return text();
  }
}
