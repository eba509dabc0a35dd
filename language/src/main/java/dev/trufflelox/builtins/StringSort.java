package dev.trufflelox.builtins;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.Safepoints;
import dev.trufflelox.runtime.values.LoxString;
import java.util.ArrayDeque;

/**
 * Sorts strings by their bytes from the first on, so that it looks at each string a few times and
 * not once for every comparison. It uses no recursion.
 */
final class StringSort {
  /** One for each byte, after one for the strings that have ended. */
  private static final int BUCKETS = 257;

  /** Up to here, counting bytes costs more than moving each string to its place. */
  private static final int FEW = 24;

  /** Strings that are still to be sorted, and agree on their first bytes. */
  private record Range(int start, int end, int agreed) {}

  private final LoxString[] strings;
  private final LoxString[] spare;
  private final char[] buckets;
  private final ArrayDeque<Range> unsorted = new ArrayDeque<>();
  private final Node location;

  private StringSort(LoxString[] strings, Node location) {
    this.strings = strings;
    this.spare = new LoxString[strings.length];
    this.buckets = new char[strings.length];
    this.location = location;
  }

  static void sort(LoxString[] strings, Node location) {
    StringSort sort = new StringSort(strings, location);
    for (Range next = new Range(0, strings.length, 0); next != null; next = sort.unsorted.poll()) {
      if (next.end - next.start <= FEW) {
        sort.insertionSort(next.start, next.end);
      } else {
        sort.distribute(next.start, next.end, sort.firstDifference(next));
      }
      TruffleSafepoint.poll(location);
    }
  }

  /** The first byte at which the strings differ, or at which one of them ends. */
  private int firstDifference(Range range) {
    byte[] first = strings[range.start].bytes();
    int shared = range.agreed;
    // Checking windows that double keeps the work in proportion to the bytes that are skipped.
    for (int window = 8; shared < first.length; window = Math.min(window, 1 << 20) * 2) {
      int windowEnd = shared + Math.min(window, first.length - shared);
      int limit = windowEnd;
      for (int i = range.start + 1; i < range.end && limit > shared; i++) {
        limit = agreement(first, strings[i].bytes(), shared, limit);
        TruffleSafepoint.poll(location);
      }
      if (limit < windowEnd) {
        return limit;
      }
      shared = windowEnd;
    }
    return shared;
  }

  private static int agreement(byte[] first, byte[] second, int from, int limit) {
    int at = first == second ? limit : from;
    while (at < limit && at < second.length && first[at] == second[at]) {
      at++;
    }
    return at;
  }

  private void distribute(int start, int end, int depth) {
    int[] places = new int[BUCKETS + 1];
    for (int i = start; i < end; i++) {
      byte[] bytes = strings[i].bytes();
      buckets[i] = (char) (depth < bytes.length ? Byte.toUnsignedInt(bytes[depth]) + 1 : 0);
      places[buckets[i] + 1]++;
      Safepoints.pollSometimes(location, i);
    }
    places[0] = start;
    for (int bucket = 0; bucket < BUCKETS; bucket++) {
      int size = places[bucket + 1];
      places[bucket + 1] += places[bucket];
      if (bucket > 0 && size > 1) {
        unsorted.push(new Range(places[bucket], places[bucket + 1], depth + 1));
      }
    }
    for (int i = start; i < end; i++) {
      spare[places[buckets[i]]++] = strings[i];
      Safepoints.pollSometimes(location, i);
    }
    System.arraycopy(spare, start, strings, start, end - start);
  }

  private void insertionSort(int start, int end) {
    for (int i = start + 1; i < end; i++) {
      LoxString moving = strings[i];
      int place = i;
      for (; place > start && Texts.compare(strings[place - 1], moving) > 0; place--) {
        strings[place] = strings[place - 1];
      }
      strings[place] = moving;
    }
  }
}
