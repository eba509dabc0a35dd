package dev.trufflelox.builtins;

import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxHeap;
import dev.trufflelox.runtime.functions.BuiltinNode;

/**
 * Keeps a {@link LoxHeap} in order. Each operation makes all of its comparisons before it moves an
 * element, so one that fails leaves the heap as it was.
 */
abstract class HeapOrder extends Node {
  final BuiltinNode caller;

  HeapOrder(BuiltinNode caller) {
    this.caller = caller;
  }

  abstract boolean isBefore(LoxHeap heap, int first, int second);

  /** Where the staged element belongs. */
  final int placeForStaged(LoxHeap heap) {
    int place = heap.size();
    while (place > 0 && isBefore(heap, heap.size(), LoxHeap.parentOf(place))) {
      place = LoxHeap.parentOf(place);
    }
    return place;
  }

  /**
   * Where the last element belongs once the least is gone. That is nearly always near a leaf, so it
   * takes the fewest comparisons to follow the lesser children all the way down and then climb.
   */
  final int placeForLast(LoxHeap heap) {
    int last = heap.size() - 1;
    int place = 0;
    for (int child = 1; child < last; child = 2 * place + 1) {
      place = child + 1 < last && isBefore(heap, child + 1, child) ? child + 1 : child;
    }
    while (place > 0 && isBefore(heap, last, place)) {
      place = LoxHeap.parentOf(place);
    }
    return place;
  }

  /** The {@link NaturalOrder}, in which ranks decide most comparisons. */
  static final class Natural extends HeapOrder {
    private final NaturalOrder order;

    Natural(BuiltinNode caller) {
      super(caller);
      this.order = new NaturalOrder(caller);
    }

    void push(LoxHeap heap, Object value) {
      heap.stage(value, order.rankAmong(heap.size() == 0 ? value : heap.get(0), value), caller);
      heap.insertAt(placeForStaged(heap));
    }

    void removeLeast(LoxHeap heap) {
      heap.removeLeast(placeForLast(heap));
    }

    @Override
    boolean isBefore(LoxHeap heap, int first, int second) {
      double rank = heap.rank(first);
      if (rank != heap.rank(second)) {
        return rank < heap.rank(second);
      }
      return heap.reference(first) != null && order.compare(heap.get(first), heap.get(second)) < 0;
    }
  }

  /** The order of the heap's function, which is compiled into the loops. */
  static final class ByFunction extends HeapOrder {
    @Child private CallbackNode callback = CallbackNode.create(2);

    ByFunction(BuiltinNode caller) {
      super(caller);
    }

    void push(LoxHeap heap, Object value) {
      lock(heap);
      try {
        heap.stage(value, value instanceof Double number ? number : 0, caller);
        heap.insertAt(placeForStaged(heap));
      } finally {
        heap.setComparing(false);
      }
    }

    void removeLeast(LoxHeap heap) {
      lock(heap);
      try {
        heap.removeLeast(placeForLast(heap));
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

    @Override
    @SuppressWarnings("NullAway") // The heap has a function.
    boolean isBefore(LoxHeap heap, int first, int second) {
      Object order = callback.call(heap.comparator(), heap.get(first), heap.get(second));
      if (order instanceof Double number) {
        return number < 0;
      }
      throw caller.expected("the heap's function to return a number", order);
    }
  }
}
