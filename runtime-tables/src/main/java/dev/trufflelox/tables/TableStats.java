package dev.trufflelox.tables;

import java.util.List;

/**
 * How full a table is, and how far its keys are from home.
 *
 * @param size the number of entries
 * @param capacity the number of slots
 * @param tombstones the number of slots that a deletion has left marked
 * @param probeLengths a histogram: element {@code n} counts the keys that a lookup finds {@code n}
 *     steps from where it starts. A step is one slot, or in a Swiss table one group of eight.
 * @param keyedHash whether colliding keys have made the table change to a keyed hash
 */
public record TableStats(
    int size, long capacity, int tombstones, List<Integer> probeLengths, boolean keyedHash) {

  /**
   * Creates the statistics, with an unmodifiable copy of the histogram.
   *
   * @param size the number of entries
   * @param capacity the number of slots
   * @param tombstones the number of tombstones
   * @param probeLengths the histogram of probe lengths
   * @param keyedHash whether the hash is keyed
   */
  public TableStats {
    probeLengths = List.copyOf(probeLengths);
  }

  /**
   * Returns the share of slots that hold an entry.
   *
   * @return a number from 0 to 1
   */
  public double load() {
    return capacity == 0 ? 0 : (double) size / capacity;
  }

  /**
   * Returns the most steps that it takes to find a key.
   *
   * @return 0 if every key is at home
   */
  public int longestProbe() {
    return Math.max(0, probeLengths.size() - 1);
  }

  /**
   * Returns the mean number of steps that it takes to find a key.
   *
   * @return 0 if every key is at home
   */
  public double meanProbe() {
    double steps = 0;
    for (int length = 1; length < probeLengths.size(); length++) {
      steps += (double) length * probeLengths.get(length);
    }
    return size == 0 ? 0 : steps / size;
  }
}
