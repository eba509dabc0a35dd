package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.tables.WordHash;
import java.util.ArrayDeque;

/**
 * The hash of a tuple: a word for each element, folded by {@link #add}. A tuple caches its hash, so
 * an inner tuple is hashed once however many others hold it.
 */
public final class TupleHash {
  /** The word of NaN, and of a tuple that holds NaN at any depth. No key may hold those. */
  public static final long NAN_WORD = -1;

  // The two values of the cache that are no hash.
  private static final int UNKNOWN = 0;
  private static final int HOLDS_NAN = 1;

  private TupleHash() {}

  public static long wordOf(double number) {
    return Double.isNaN(number) ? NAN_WORD : MapKeys.bitsOf(number);
  }

  public static long wordOf(ShortString string) {
    return WordHash.combine(string.firstWord(), string.secondWord()) >>> 1;
  }

  /** Elements that are {@code ==} have the same word. */
  @TruffleBoundary
  public static long wordOfAny(Object element) {
    if (element instanceof LoxTuple tuple) {
      return holdsNaN(tuple) ? NAN_WORD : MapKeys.wordOfHash(tuple.hash);
    }
    Object standIn = MapKeys.standIn(element);
    return standIn instanceof ShortString string ? wordOf(string) : MapKeys.firstWord(standIn);
  }

  /** Folds the next element's word into a sum that starts at 0. */
  public static long add(long sum, long word) {
    return WordHash.combine(sum, word);
  }

  public static int finish(long sum) {
    int hash = WordHash.finish(sum);
    return hash == UNKNOWN || hash == HOLDS_NAN ? ~hash : hash;
  }

  static boolean holdsNaN(LoxTuple tuple) {
    return of(tuple) == HOLDS_NAN;
  }

  /** If so, the tuple is equal to itself. */
  static boolean isKnownToLackNaN(LoxTuple tuple) {
    return tuple.hash != UNKNOWN && tuple.hash != HOLDS_NAN;
  }

  @TruffleBoundary
  static int of(LoxTuple tuple) {
    if (tuple.hash == UNKNOWN) {
      hashInnerTuples(tuple);
      hashElements(tuple);
    }
    return tuple.hash;
  }

  /** The innermost come first. A stack replaces recursion, so tuples nest to any depth. */
  private static void hashInnerTuples(LoxTuple outermost) {
    ArrayDeque<LoxTuple> waiting = null;
    for (int i = 0; i < outermost.size(); i++) {
      if (outermost.reference(i) instanceof LoxTuple inner && inner.hash == UNKNOWN) {
        waiting = waiting == null ? new ArrayDeque<>(2) : waiting;
        waiting.push(inner);
        hashAll(waiting);
      }
    }
  }

  private static void hashAll(ArrayDeque<LoxTuple> waiting) {
    for (LoxTuple tuple = waiting.peek(); tuple != null; tuple = waiting.peek()) {
      for (int i = 0; i < tuple.size(); i++) {
        if (tuple.reference(i) instanceof LoxTuple inner && inner.hash == UNKNOWN) {
          waiting.push(inner);
        }
      }
      if (waiting.peek() == tuple) {
        hashElements(waiting.pop());
      }
      TruffleSafepoint.poll(null);
    }
  }

  private static void hashElements(LoxTuple tuple) {
    long sum = 0;
    for (int i = 0; i < tuple.size(); i++) {
      Object reference = tuple.reference(i);
      long word = reference == null ? wordOf(tuple.number(i)) : wordOfAny(reference);
      if (word == NAN_WORD) {
        tuple.hash = HOLDS_NAN;
        return;
      }
      sum = add(sum, word);
    }
    tuple.hash = finish(sum);
  }
}
