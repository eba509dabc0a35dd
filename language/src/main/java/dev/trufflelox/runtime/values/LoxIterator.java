package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.interop.TruffleObject;

/**
 * Where a {@code for (var x in xs)} is in its value. An iterator that never passes itself to a
 * {@code @TruffleBoundary} is not allocated in compiled code: its fields become registers.
 *
 * <p>It is a {@code TruffleObject} because it lives in a frame slot, where tools can see it.
 */
public abstract class LoxIterator implements TruffleObject {
  protected LoxIterator() {}

  /** Gives just the one element. */
  static LoxIterator of(Object element) {
    return new LoxIterator() {
      private int steps;

      @Override
      public boolean advance() {
        return steps++ == 0;
      }

      @Override
      public Object current() {
        return element;
      }
    };
  }

  /** Moves to the next element, or to the first, and returns whether there is one. */
  public abstract boolean advance();

  /** The element that {@link #advance} has just moved to. */
  public abstract Object current();
}
