package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import org.jspecify.annotations.Nullable;

/** A string that is too long to be a {@link ShortString}. */
public abstract sealed class LongString extends LoxString permits FlatString, Rope {
  /** Up to here, hashing two strings that differ costs about as much as comparing them again. */
  private static final int CHEAP_TO_HASH = 128;

  /**
   * 0 until it is known, and odd after. A literal has it from the start, as a constant in compiled
   * code. Compiled code that saw a 0 only takes the slow path.
   */
  @CompilationFinal int knownHash;

  LongString(int length, int byteLength) {
    super(length, byteLength);
  }

  public final FlatString flat() {
    return this instanceof FlatString flat ? flat : ((Rope) this).flatten();
  }

  /** Null for a rope that has yet to be flattened. */
  public final @Nullable FlatString flatIfReady() {
    return this instanceof FlatString flat ? flat : ((Rope) this).flattened;
  }

  @Override
  public final int contentHash() {
    return knownHash != 0 ? knownHash : rememberHash();
  }

  @TruffleBoundary
  private int rememberHash() {
    if (knownHash == 0) {
      knownHash = flat().computeHash() | 1;
    }
    return knownHash;
  }

  final boolean hasSameLongText(LongString other) {
    // A known hash is odd.
    boolean hashesDiffer = (knownHash & other.knownHash & 1) != 0 && knownHash != other.knownHash;
    return this == other || (byteLength == other.byteLength && !hashesDiffer && compare(other));
  }

  @TruffleBoundary
  private boolean compare(LongString other) {
    return (byteLength > CHEAP_TO_HASH || contentHash() == other.contentHash()) && hasAt(0, other);
  }
}
