package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;

/**
 * A string's bytes read as the digits of a number, modulo 2^64. Unlike most hashes, that of a
 * joined string follows from those of its halves.
 */
final class Fingerprint {
  /** Above every ASCII code, and odd, so that no digit is ever shifted out. */
  private static final long BASE = 131;

  /** 131^9 is below 2^64, so up to this length no two ASCII strings share a fingerprint. */
  static final int EXACT_ASCII_LENGTH = 9;

  @CompilationFinal(dimensions = 1)
  private static final long[] POWERS = new long[64];

  static {
    for (int exponent = 0; exponent < POWERS.length; exponent++) {
      POWERS[exponent] = power(exponent);
    }
  }

  private Fingerprint() {}

  static long append(long fingerprint, byte next) {
    return fingerprint * BASE + next;
  }

  static long join(long left, long right, int rightLength) {
    return left * (rightLength < POWERS.length ? POWERS[rightLength] : power(rightLength)) + right;
  }

  @TruffleBoundary(allowInlining = true)
  private static long power(int exponent) {
    long result = 1;
    long square = BASE;
    for (int rest = exponent; rest > 0; rest >>= 1) {
      if ((rest & 1) != 0) {
        result *= square;
      }
      square *= square;
    }
    return result;
  }
}
