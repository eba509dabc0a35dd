package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleSafepoint;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.WordHash;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The hash of a tuple: a word for each element, folded by {@link #add}. A tuple caches its hash, so
 * an inner tuple is hashed once however many others hold it.
 */
public final class TupleHash {
  /** The word of NaN, and of a tuple that holds NaN at any depth. No key may hold those. */
  public static final long NAN_WORD = -1;

  // The two values of the cache that are no hash. A hash is negative.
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
    Object standIn = element instanceof LoxObject ? element : MapKeys.standIn(element);
    return standIn instanceof ShortString string ? wordOf(string) : MapKeys.firstWord(standIn);
  }

  /**
   * Like {@link #wordOfAny}, for a probe that has found the outer tuple unfit for packing. A
   * foreign value may stand for one that does fit, so like NaN it is left to the slow path.
   */
  @TruffleBoundary
  public static long wordUnlessForeign(Object element) {
    boolean isUnsure =
        element instanceof LoxTuple inner
            ? MapKeys.mayPackWithStandIns(inner, /* isInner= */ true)
            : Values.isForeign(element);
    return isUnsure ? NAN_WORD : wordOfAny(element);
  }

  /** Folds the next element's word into a sum that starts at 0. */
  public static long add(long sum, long word) {
    return WordHash.combine(sum, word);
  }

  /** Returns the hash of a tuple that has that sum and holds no NaN, and caches it there. */
  public static int finish(LoxTuple tuple, long sum) {
    tuple.hash = WordHash.finish(sum) | Integer.MIN_VALUE;
    return tuple.hash;
  }

  static boolean holdsNaN(LoxTuple tuple) {
    return of(tuple) == HOLDS_NAN;
  }

  /** If so, the tuple is equal to itself. */
  static boolean isKnownToLackNaN(LoxTuple tuple) {
    return tuple.hash < 0;
  }

  @TruffleBoundary
  static int of(LoxTuple tuple) {
    if (tuple.hash == UNKNOWN && !tryToHash(tuple, null)) {
      hashFromInside(tuple);
    }
    return tuple.hash;
  }

  /** A stack replaces recursion, so tuples nest to any depth. */
  private static void hashFromInside(LoxTuple outermost) {
    ArrayDeque<LoxTuple> waiting = new ArrayDeque<>();
    waiting.push(outermost);
    for (LoxTuple tuple = outermost; tuple != null; tuple = waiting.peek()) {
      if (tuple.hash != UNKNOWN || tryToHash(tuple, waiting)) {
        waiting.pop();
      }
      TruffleSafepoint.poll(null);
    }
  }

  /** Fails if there are inner tuples to hash first, and adds them to the stack if there is one. */
  private static boolean tryToHash(LoxTuple tuple, @Nullable ArrayDeque<LoxTuple> waiting) {
    long sum = 0;
    boolean isReady = true;
    boolean holdsNaN = false;
    for (int i = 0; i < tuple.size(); i++) {
      Object reference = tuple.reference(i);
      if (reference instanceof LoxTuple inner && inner.hash == UNKNOWN && !inner.hasOnlyNumbers()) {
        isReady = false;
        if (waiting != null) {
          waiting.push(inner);
        }
      } else {
        long word = reference == null ? wordOf(tuple.number(i)) : wordOfAny(reference);
        sum = add(sum, word);
        holdsNaN |= word == NAN_WORD;
      }
    }
    if (isReady) {
      tuple.hash = holdsNaN ? HOLDS_NAN : finish(tuple, sum);
    }
    return isReady;
  }
}
