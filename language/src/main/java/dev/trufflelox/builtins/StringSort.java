package dev.trufflelox.builtins;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Safepoints;
import java.util.ArrayDeque;

/**
 * An MSD radix sort of strings, by their UTF-8. It copies the next seven bytes of each string into
 * an array of prefixes, and sorts by those. So it reads a string once for each seven bytes that it
 * shares with another, and not once for every comparison. A stack of ranges replaces recursion.
 */
final class StringSort {
  private static final int PREFIX_BYTES = 7;
  private static final int BUCKETS = 256;

  /** Up to here, insertion sort is quicker. */
  private static final int FEW = 32;

  /** Strings whose first {@code depth} bytes are the same. Their prefixes hold the next ones. */
  private record Range(int start, int end, int depth) {}

  private final LoxString[] strings;
  private final LoxString[] spareStrings;

  /** Seven bytes of text, the first on top, and then their count. They compare as unsigned. */
  private final long[] prefixes;

  private final long[] sparePrefixes;
  private final ArrayDeque<Range> unsorted = new ArrayDeque<>();
  private final Node location;

  private StringSort(LoxString[] strings, Node location) {
    this.strings = strings;
    this.prefixes = new long[strings.length];
    this.spareStrings = new LoxString[strings.length > FEW ? strings.length : 0];
    this.sparePrefixes = new long[spareStrings.length];
    this.location = location;
  }

  static void sort(LoxString[] strings, Node location) {
    StringSort sort = new StringSort(strings, location);
    sort.readPrefixes(0, strings.length, 0);
    for (Range next = sort.unsorted.poll(); next != null; next = sort.unsorted.poll()) {
      sort.sortRange(next);
      TruffleSafepoint.poll(location);
    }
  }

  private void readPrefixes(int start, int end, int depth) {
    for (int i = start; i < end; i++) {
      int count = Math.min(PREFIX_BYTES, strings[i].byteLength() - depth);
      prefixes[i] = Long.reverseBytes(strings[i].wordAt(depth, depth + count)) | count;
      Safepoints.pollSometimes(location, i);
    }
    unsorted.push(new Range(start, end, depth));
  }

  private void sortRange(Range range) {
    if (range.end - range.start <= FEW) {
      insertionSort(range.start, range.end);
      return;
    }
    long differing = 0;
    for (int i = range.start; i < range.end; i++) {
      differing |= prefixes[i] ^ prefixes[range.start];
    }
    if (differing != 0) {
      distribute(range, (Long.SIZE - 1 - Long.numberOfLeadingZeros(differing)) & -Byte.SIZE);
    } else if ((byte) prefixes[range.start] == PREFIX_BYTES) {
      readPrefixes(range.start, range.end, firstDifference(range, range.depth + PREFIX_BYTES));
    }
  }

  /** The first offset from the given one on at which the strings differ, or one of them ends. */
  private int firstDifference(Range range, int from) {
    LoxString first = strings[range.start];
    int shared = from;
    // Checking windows that double keeps the work in proportion to the bytes that are skipped.
    for (int window = Long.BYTES; ; window = Math.min(window, 1 << 20) * 2) {
      int same = Math.min(window, first.byteLength() - shared);
      for (int i = range.start + 1; i < range.end && same > 0; i++) {
        int count = Math.min(same, strings[i].byteLength() - shared);
        same = first.countSame(shared, strings[i], shared, count);
        TruffleSafepoint.poll(location);
      }
      shared += same;
      if (same < window) {
        return shared;
      }
    }
  }

  /** A counting sort by the prefixes' byte at the given bit. Each bucket becomes a new range. */
  private void distribute(Range range, int shift) {
    int[] places = new int[BUCKETS + 1];
    for (int i = range.start; i < range.end; i++) {
      places[((int) (prefixes[i] >>> shift) & 0xff) + 1]++;
    }
    places[0] = range.start;
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
      int size = places[bucket + 1];
      places[bucket + 1] += places[bucket];
      if (size > 1) {
        unsorted.push(new Range(places[bucket], places[bucket + 1], range.depth));
      }
    }
    for (int i = range.start; i < range.end; i++) {
      int place = places[(int) (prefixes[i] >>> shift) & 0xff]++;
      sparePrefixes[place] = prefixes[i];
      spareStrings[place] = strings[i];
      Safepoints.pollSometimes(location, i);
    }
    System.arraycopy(sparePrefixes, range.start, prefixes, range.start, range.end - range.start);
    System.arraycopy(spareStrings, range.start, strings, range.start, range.end - range.start);
  }

  private void insertionSort(int start, int end) {
    for (int i = start + 1; i < end; i++) {
      long prefix = prefixes[i];
      LoxString moving = strings[i];
      int place = i;
      for (; place > start && isAfter(place - 1, prefix, moving); place--) {
        prefixes[place] = prefixes[place - 1];
        strings[place] = strings[place - 1];
      }
      prefixes[place] = prefix;
      strings[place] = moving;
    }
  }

  private boolean isAfter(int index, long prefix, LoxString string) {
    return prefixes[index] == prefix
        ? strings[index].compareText(string) > 0
        : prefixes[index] + Long.MIN_VALUE > prefix + Long.MIN_VALUE;
  }
}
