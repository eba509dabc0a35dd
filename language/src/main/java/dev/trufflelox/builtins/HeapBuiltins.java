package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.runtime.collections.LoxHeap;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.syntax.catalogue.HeapMember;

/** The members of heaps. */
final class HeapBuiltins {
  private HeapBuiltins() {}

  static BuiltinNode createNode(HeapMember member) {
    return switch (member) {
      case LENGTH -> HeapBuiltinsFactory.LengthNodeGen.create();
      case PUSH -> HeapBuiltinsFactory.PushNodeGen.create();
      case POP -> HeapBuiltinsFactory.PopNodeGen.create();
      case PEEK -> HeapBuiltinsFactory.PeekNodeGen.create();
    };
  }

  abstract static class LengthNode extends BuiltinNode {
    @Specialization
    static double length(LoxHeap self) {
      return self.size();
    }
  }

  /** A builtin that keeps the heap in order, with a node for each kind of order that it meets. */
  abstract static class ChangeNode extends BuiltinNode {
    @NeverDefault
    final HeapOrder naturalOrder() {
      return new HeapOrder(this, /* hasFunction= */ false);
    }

    @NeverDefault
    final HeapOrder functionOrder() {
      return new HeapOrder(this, /* hasFunction= */ true);
    }
  }

  abstract static class PushNode extends ChangeNode {
    @Specialization(guards = "self.comparator() == null")
    @TruffleBoundary
    static Nil inNaturalOrder(
        LoxHeap self, Object value, @Cached("naturalOrder()") HeapOrder order) {
      order.push(self, value);
      return Nil.NIL;
    }

    @Specialization(guards = "self.comparator() != null")
    static Nil byFunction(LoxHeap self, Object value, @Cached("functionOrder()") HeapOrder order) {
      order.push(self, value);
      return Nil.NIL;
    }
  }

  abstract static class PopNode extends ChangeNode {
    @Specialization(guards = "self.comparator() == null")
    @TruffleBoundary
    final Object inNaturalOrder(LoxHeap self, @Cached("naturalOrder()") HeapOrder order) {
      Object least = least(self, this);
      order.removeLeast(self);
      return least;
    }

    @Specialization(guards = "self.comparator() != null")
    final Object byFunction(LoxHeap self, @Cached("functionOrder()") HeapOrder order) {
      Object least = least(self, this);
      order.removeLeast(self);
      return least;
    }
  }

  abstract static class PeekNode extends BuiltinNode {
    @Specialization
    final Object peek(LoxHeap self) {
      return least(self, this);
    }
  }

  private static Object least(LoxHeap heap, BuiltinNode caller) {
    if (heap.size() == 0) {
      throw caller.expected("a heap with an element", heap);
    }
    return heap.get(0);
  }
}
