package dev.trufflelox.builtins;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxHeap;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.functions.BuiltinNode;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link LoxHeap} in order. Each operation makes all of its comparisons before it moves an
 * element, so one that fails leaves the heap as it was.
 *
 * <p>A node is for heaps with a function, which is compiled into its loops, or for those without.
 * That is a field and not a subclass, so that C1 can inline the comparison of ranks.
 */
final class HeapOrder extends Node {
  private final BuiltinNode caller;
  private final NaturalOrder natural;
  @Child private @Nullable CallbackNode callback;

  HeapOrder(BuiltinNode caller, boolean hasFunction) {
    this.caller = caller;
    this.natural = new NaturalOrder(caller);
    this.callback = hasFunction ? CallbackNode.create(2) : null;
  }

  void push(LoxHeap heap, Object value) {
    lock(heap);
    try {
      stage(heap, value);
      int place = heap.size();
      while (place > 0 && isBefore(heap, heap.size(), LoxHeap.parentOf(place))) {
        place = LoxHeap.parentOf(place);
      }
      heap.insertAt(place);
    } finally {
      heap.setComparing(false);
    }
  }

  private void stage(LoxHeap heap, Object value) {
    if (callback != null) {
      heap.stage(value, value instanceof Double number ? number : 0, TieBreak.NONE, caller);
    } else {
      double rank = natural.rankAmong(heap.size() == 0 ? value : heap.get(0), value);
      long tieBreak = value instanceof LoxTuple tuple ? TieBreak.of(tuple) : TieBreak.NONE;
      heap.stage(value, rank, tieBreak, caller);
    }
  }

  /**
   * The last element takes the vacant place, and nearly always belongs near a leaf. So it takes the
   * fewest comparisons to follow the lesser children all the way down, and then to climb.
   */
  void removeLeast(LoxHeap heap) {
    lock(heap);
    try {
      int last = heap.size() - 1;
      int place = 0;
      for (int child = 1; child < last; child = 2 * place + 1) {
        place = child + 1 < last && isBefore(heap, child + 1, child) ? child + 1 : child;
      }
      while (place > 0 && isBefore(heap, last, place)) {
        place = LoxHeap.parentOf(place);
      }
      heap.removeLeast(place);
    } finally {
      heap.setComparing(false);
    }
  }

  private void lock(LoxHeap heap) {
    if (heap.isComparing()) {
      throw caller.error("can't change a heap from inside its function to compare with");
    }
    heap.setComparing(true);
  }

  private boolean isBefore(LoxHeap heap, int first, int second) {
    if (callback != null) {
      return isBeforeByFunction(callback, heap, first, second);
    } else if (heap.rank(first) != heap.rank(second)) {
      return heap.rank(first) < heap.rank(second);
    } else if (TieBreak.decides(heap.tieBreak(first), heap.tieBreak(second))) {
      return heap.tieBreak(first) < heap.tieBreak(second);
    }
    return isNaturallyBefore(heap.reference(first), heap.reference(second));
  }

  private boolean isNaturallyBefore(@Nullable Object a, @Nullable Object b) {
    return a != null && b != null && natural.compare(a, b) < 0;
  }

  @SuppressWarnings("NullAway") // The heap has a function.
  private boolean isBeforeByFunction(CallbackNode call, LoxHeap heap, int first, int second) {
    Object order = call.call(heap.comparator(), heap.get(first), heap.get(second));
    if (order instanceof Double number) {
      return number < 0;
    }
    throw caller.expected("the heap's function to return a number", order);
  }
}
