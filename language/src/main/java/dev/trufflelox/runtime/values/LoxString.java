package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.syntax.Limits;
import dev.trufflelox.tables.Symbol;
import dev.trufflelox.tables.TextKey;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A string, measured and indexed by code point.
 *
 * <p>{@code +} is lazy: it makes a node that points at both halves, and the text is joined when it
 * is first asked for. Comparing seldom asks, because every string knows its {@link Fingerprint},
 * which follows from the halves' in two arithmetic steps.
 */
public final class LoxString extends LoxObject implements TextKey {
  // Joining once there are this many pieces, and they are this short on average, keeps the nodes
  // from outweighing the text, and still copies each character only a constant number of times.
  private static final int FEW_PIECES = 16;
  private static final int SHORT_PIECE = 32;

  private final int length;
  private final boolean isAscii;
  private final long fingerprint;
  private final @Nullable Symbol symbol;

  // Either the text, or the two halves and an upper bound on the number of texts below them.
  private @Nullable String text;
  private @Nullable LoxString left;
  private @Nullable LoxString right;
  private int pieces;

  /** Only for indexing a text in which some code points take two chars. */
  private volatile int @Nullable [] codePoints;

  private LoxString(String text, @Nullable Symbol symbol) {
    long hash = 0;
    int count = 0;
    int bits = 0;
    for (int i = 0; i < text.length(); count++) {
      int codePoint = text.codePointAt(i);
      hash = Fingerprint.append(hash, codePoint);
      bits |= codePoint;
      i += Character.charCount(codePoint);
    }
    this.length = count;
    this.isAscii = bits < 0x80;
    this.fingerprint = hash;
    this.symbol = symbol;
    this.text = text;
    this.pieces = 1;
  }

  @SuppressWarnings("ShortCircuitBoolean") // Compiled code is smaller without the branch.
  private LoxString(LoxString left, LoxString right) {
    this.length = left.length + right.length;
    this.isAscii = left.isAscii & right.isAscii;
    this.fingerprint = Fingerprint.join(left.fingerprint, right.fingerprint, right.length);
    this.symbol = null;
    this.left = left;
    this.right = right;
    this.pieces = left.pieces + right.pieces;
  }

  @TruffleBoundary
  public static LoxString of(String text) {
    return new LoxString(text, null);
  }

  @TruffleBoundary
  public static LoxString interned(Symbol symbol) {
    return new LoxString(symbol.text(), symbol);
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

  public boolean hasSameText(LoxString other) {
    if (fingerprint != other.fingerprint || length != other.length) {
      return false;
    }
    return (isAscii && other.isAscii && length <= Fingerprint.EXACT_ASCII_LENGTH)
        || this == other
        || compareText(other);
  }

  @TruffleBoundary
  private boolean compareText(LoxString other) {
    return text().equals(other.text());
  }

  @Override
  public String text() {
    String flat = text;
    return flat != null ? flat : flatten();
  }

  /** Whether every code point is one char, so that indexes into {@link #text} are Lox's too. */
  public boolean isNarrow() {
    return text().length() == length;
  }

  public int codePointAt(int index) {
    String flat = text();
    return flat.length() == length ? flat.charAt(index) : codePoints()[index];
  }

  @TruffleBoundary
  public int[] codePoints() {
    int[] known = codePoints;
    if (known == null) {
      // Joining two halves of a surrogate pair from the host leaves fewer than were counted.
      known = Arrays.copyOf(text().codePoints().toArray(), length);
      codePoints = known;
    }
    return known;
  }

  @TruffleBoundary
  private void flattenBoth(LoxString other) {
    text = text();
    other.text = other.text();
  }

  /** Uses no recursion, because a string built in a loop is as deep as the loop was long. */
  @TruffleBoundary
  private String flatten() {
    StringBuilder joined = new StringBuilder(length);
    LoxString[] waiting = new LoxString[pieces];
    int count = 0;
    waiting[count++] = this;
    while (count > 0) {
      LoxString next = waiting[--count];
      while (next.left != null) {
        waiting[count++] = Objects.requireNonNull(next.right);
        next = next.left;
      }
      joined.append(next.text);
    }
    text = joined.toString();
    left = null;
    right = null;
    pieces = 1;
    return text;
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
