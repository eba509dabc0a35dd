package dev.trufflelox.benchmarks.tables;

import java.util.Arrays;
import java.util.Collections;
import java.util.Random;

/** The order in which keys are used. */
final class Shuffles {
  /** How many operations one call of a benchmark does, whatever the size of the table. */
  static final int OPERATIONS = 1_000_000;

  private Shuffles() {}

  /** One shuffle of the keys after another: too long a sequence for a branch predictor to learn. */
  static Object[] of(Object[] keys, int length) {
    var random = new Random(length);
    var sequence = new Object[length];
    for (int start = 0; start < length; start += keys.length) {
      int count = Math.min(keys.length, length - start);
      System.arraycopy(keys, 0, sequence, start, count);
      Collections.shuffle(Arrays.asList(sequence).subList(start, start + count), random);
    }
    return sequence;
  }
}
