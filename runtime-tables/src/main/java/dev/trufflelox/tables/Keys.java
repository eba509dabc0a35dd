package dev.trufflelox.tables;

import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** How every table hashes and compares its keys, unless it detects hash flooding. */
final class Keys {
  /** This many keys with one hash count as hash flooding, since chance does not explain them. */
  static final int FLOOD_THRESHOLD = 8;

  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private Keys() {}

  static long randomSalt() {
    return ThreadLocalRandom.current().nextLong() | 1;
  }

  /** Derives another salt, so that fixing the first fixes them all. */
  static long nextSalt(long salt) {
    return Long.rotateLeft(salt * GOLDEN_RATIO, 32) | 1;
  }

  /**
   * Spreads a hash code over all 32 bits, in a way that differs for each (odd) salt. Without the
   * second round, about one salt in a hundred would crowd consecutive numbers together.
   */
  static int spread(int hashCode, long salt) {
    long product = hashCode * salt;
    return (int) (((product ^ (product >>> 32)) * GOLDEN_RATIO) >>> 32);
  }

  static int spread(int hashCode) {
    return spread(hashCode, GOLDEN_RATIO);
  }

  /**
   * The same for 64 bits. Its first round folds the whole 128-bit product, or else some salts would
   * crowd the numbers that differ only in their top halves.
   */
  static int spreadLong(long bits, long salt) {
    long salted = bits ^ salt;
    long folded = Math.multiplyHigh(salted, GOLDEN_RATIO) ^ (salted * GOLDEN_RATIO);
    return (int) ((folded * GOLDEN_RATIO) >>> 32);
  }

  // All tables share the calls of hashCode and equals below, so in a real program they are
  // megamorphic. Testing for Symbol spares the commonest key the virtual call.

  static int hash(Object key, long salt) {
    return key instanceof Symbol symbol ? salted(symbol, salt) : spread(key.hashCode(), salt);
  }

  /** A symbol's hash is spread already, so one round is enough. */
  private static int salted(Symbol symbol, long salt) {
    return (int) ((symbol.spreadHash * salt) >>> 32);
  }

  static boolean same(Object key, @Nullable Object resident) {
    return key == resident || (!(key instanceof Symbol) && key.equals(resident));
  }
}
