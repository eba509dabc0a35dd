package dev.trufflelox.tables;

import java.util.ArrayList;
import java.util.List;

/** Adds up the slots of a table into its {@link TableStats}. */
final class StatsBuilder {
  private final List<Integer> probeLengths = new ArrayList<>();
  private int size;
  private long capacity;
  private int tombstones;

  void addSlots(int count, int tombstonesAmongThem) {
    capacity += count;
    tombstones += tombstonesAmongThem;
  }

  void addKey(int probeLength) {
    while (probeLengths.size() <= probeLength) {
      probeLengths.add(0);
    }
    probeLengths.set(probeLength, probeLengths.get(probeLength) + 1);
    size++;
  }

  TableStats toStats(boolean keyedHash) {
    return new TableStats(size, capacity, tombstones, probeLengths, keyedHash);
  }
}
