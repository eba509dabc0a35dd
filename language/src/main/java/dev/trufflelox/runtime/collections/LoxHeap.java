package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.syntax.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The storage of a binary min-heap: the children of index i are at 2i + 1 and 2i + 2.
 *
 * <p>Comparing can fail, so the builtins first find where an element belongs, which changes
 * nothing. The methods here then move the elements, and compare nothing. Callers check indexes.
 */
public final class LoxHeap extends StoredCollection {
  public static final Type TYPE = Type.withProperties("heap");

  private static final int FIRST_CAPACITY = 8;

  private final @Nullable Object comparator;

  // As in a map, an element is a reference, or the number where there is none. Beside a reference,
  // the number and the tie-break are the caller's summary of it, which decides most comparisons.
  private double[] ranks = new double[FIRST_CAPACITY];
  private long[] tieBreaks = new long[FIRST_CAPACITY];
  private @Nullable Object[] references = new Object[FIRST_CAPACITY];

  private int size;

  /** Whether the comparator is running, and so the heap must not change. */
  private boolean isComparing;

  /** Without a comparator, the order is the natural one. */
  public LoxHeap(@Nullable Object comparator) {
    this.comparator = comparator;
  }

  public static int parentOf(int index) {
    return (index - 1) >> 1;
  }

  public @Nullable Object comparator() {
    return comparator;
  }

  public boolean isComparing() {
    return isComparing;
  }

  public void setComparing(boolean isComparing) {
    this.isComparing = isComparing;
  }

  public int size() {
    return size;
  }

  public double rank(int index) {
    return ranks[index];
  }

  public long tieBreak(int index) {
    return tieBreaks[index];
  }

  /** Null if the element is a number. */
  public @Nullable Object reference(int index) {
    return references[index];
  }

  public Object get(int index) {
    Object reference = references[index];
    return reference == null ? (Object) ranks[index] : reference;
  }

  /** Puts a newcomer just past the end, where it can be compared. A number's rank is itself. */
  public void stage(Object element, double rank, long tieBreak, Node location) {
    if (size == ranks.length) {
      grow(location);
    }
    set(size, rank, tieBreak, element instanceof Double ? null : element);
  }

  /** Adds the staged element at one of its ancestors, and moves those in between down. */
  @TruffleBoundary
  public void insertAt(int index) {
    double rank = ranks[size];
    long tieBreak = tieBreaks[size];
    Object reference = references[size];
    for (int child = size++; child > index; child = parentOf(child)) {
      move(parentOf(child), child);
    }
    set(index, rank, tieBreak, reference);
  }

  /** Drops the least element. The last goes to the index, and the path from there moves up. */
  @TruffleBoundary
  public void removeLeast(int index) {
    // Counted from 1, the ancestors of an index are the prefixes of its bits.
    int hole = 0;
    for (int below = Integer.SIZE - 2 - Integer.numberOfLeadingZeros(index + 1);
        below >= 0;
        below--) {
      int child = ((index + 1) >> below) - 1;
      move(child, hole);
      hole = child;
    }
    move(--size, index);
    references[size] = null;
  }

  private void move(int from, int to) {
    set(to, ranks[from], tieBreaks[from], references[from]);
  }

  private void set(int index, double rank, long tieBreak, @Nullable Object reference) {
    ranks[index] = rank;
    tieBreaks[index] = tieBreak;
    references[index] = reference;
  }

  /** The heap changes last, so that running out of memory leaves it as it was. */
  @TruffleBoundary
  private void grow(Node location) {
    if (size == Limits.MAX_LIST_LENGTH) {
      throw new LoxError(location, "A heap can't have more than " + size + " elements.");
    }
    int capacity = Math.min(size * 2, Limits.MAX_LIST_LENGTH);
    double[] grownRanks = Arrays.copyOf(ranks, capacity);
    tieBreaks = Arrays.copyOf(tieBreaks, capacity);
    references = Arrays.copyOf(references, capacity);
    ranks = grownRanks;
  }

  // As a value.

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  protected void display(Display display) {
    display.elements(this, "Heap([", iterator(), "])");
  }

  @Override
  public String describe() {
    return size == 0 ? "an empty heap" : "a heap";
  }

  @Override
  int endPosition() {
    return size;
  }

  @Override
  Object elementAt(int position) {
    return get(position);
  }

  /** Gives the least element first, and the others as they are stored. */
  @Override
  public LoxIterator iterator() {
    return new LoxIterator() {
      private int index = -1;

      @Override
      public boolean advance() {
        return ++index < size;
      }

      @Override
      public Object current() {
        return get(index);
      }
    };
  }
}
