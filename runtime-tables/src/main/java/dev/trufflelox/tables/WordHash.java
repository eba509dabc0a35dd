package dev.trufflelox.tables;

import java.util.concurrent.ThreadLocalRandom;

/**
 * A hash of 64-bit words under a secret that each process draws at random. It is Thorup's
 * pair-multiply scheme, a universal hash: whichever two inputs are chosen without knowing the
 * secret, they collide with a chance of about one in 2<sup>32</sup>. So a table that uses it is
 * safe from hash flooding, and needs no second hash function to fall back on.
 */
public final class WordHash {
  // Four constants and no array, so that a compiler can fold the hash of a constant key.
  private static final long SECRET_0 = ThreadLocalRandom.current().nextLong();
  private static final long SECRET_1 = ThreadLocalRandom.current().nextLong();
  private static final long SECRET_2 = ThreadLocalRandom.current().nextLong();
  private static final long SECRET_3 = ThreadLocalRandom.current().nextLong();

  private static final long LOW_HALF = 0xffffffffL;
  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private WordHash() {}

  /**
   * Folds two words into one. To hash more, pass the result back in with the next word.
   *
   * @param first a word, or the result so far
   * @param second another word
   * @return a word for {@link #finish}
   */
  public static long combine(long first, long second) {
    return ((first & LOW_HALF) + SECRET_0) * ((first >>> 32) + SECRET_1)
        + ((second & LOW_HALF) + SECRET_2) * ((second >>> 32) + SECRET_3);
  }

  /**
   * Scrambles a combined word, which for consecutive inputs is too regular to pick a slot with.
   *
   * @param combined a result of {@link #combine}
   * @return a hash whose bits are all equally good
   */
  public static int finish(long combined) {
    return (int) (((combined ^ (combined >>> 32)) * GOLDEN_RATIO) >>> 32);
  }
}
