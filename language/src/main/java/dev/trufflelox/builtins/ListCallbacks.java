package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Values;
import org.jspecify.annotations.Nullable;

/** The members of lists that call a function on each element. */
final class ListCallbacks {
  private ListCallbacks() {}

  abstract static class MapNode extends BuiltinNode {
    @Specialization
    final LoxList map(
        LoxList self,
        Object function,
        @Cached("create(1)") CallbackNode callback,
        @Cached ReadElementNode read,
        @Cached AppendNode append) {
      callback.check(function);
      LoxList results = new LoxList();
      for (int i = 0, size = startLoop(self, this); hasNext(self, i, size); i++) {
        append.execute(results, callback.call(function, read.execute(self, i)));
      }
      return results;
    }
  }

  abstract static class FilterNode extends BuiltinNode {
    @Specialization
    final LoxList filter(
        LoxList self,
        Object function,
        @Cached("create(1)") CallbackNode callback,
        @Cached ReadElementNode read,
        @Cached AppendNode append) {
      callback.check(function);
      LoxList results = new LoxList();
      for (int i = 0, size = startLoop(self, this); hasNext(self, i, size); i++) {
        Object element = read.execute(self, i);
        if (Values.isTruthy(callback.call(function, element))) {
          append.execute(results, element);
        }
      }
      return results;
    }
  }

  abstract static class ReduceNode extends BuiltinNode {
    @Specialization
    final Object reduce(
        LoxList self,
        Object function,
        Object start,
        @Cached("create(2)") CallbackNode callback,
        @Cached ReadElementNode read) {
      callback.check(function);
      Object total = start;
      for (int i = 0, size = startLoop(self, this); hasNext(self, i, size); i++) {
        total = callback.call(function, total, read.execute(self, i));
      }
      return total;
    }
  }

  /** Stops at the first element for which the function gives the answer that is sought. */
  abstract static class SearchNode extends BuiltinNode {
    @Child private CallbackNode callback = CallbackNode.create(1);
    @Child private ReadElementNode read = ReadElementNodeGen.create();

    final @Nullable Object search(LoxList list, Object function, boolean sought) {
      callback.check(function);
      for (int i = 0, size = list.size(); hasNext(list, i, size); i++) {
        Object element = read.execute(list, i);
        if (Values.isTruthy(callback.call(function, element)) == sought) {
          LoopNode.reportLoopCount(this, i);
          return element;
        }
      }
      LoopNode.reportLoopCount(this, list.size());
      return null;
    }
  }

  abstract static class FindNode extends SearchNode {
    @Specialization
    final Object find(LoxList self, Object function) {
      Object found = search(self, function, /* sought= */ true);
      return found == null ? Nil.NIL : found;
    }
  }

  abstract static class AnyNode extends SearchNode {
    @Specialization
    final boolean any(LoxList self, Object function) {
      return search(self, function, /* sought= */ true) != null;
    }
  }

  abstract static class AllNode extends SearchNode {
    @Specialization
    final boolean all(LoxList self, Object function) {
      return search(self, function, /* sought= */ false) == null;
    }
  }

  /**
   * Returns the list's size, and counts that many iterations towards compiling the calling
   * function. Truffle can't see a loop that is written in Java.
   */
  private static int startLoop(LoxList list, Node loop) {
    LoopNode.reportLoopCount(loop, list.size());
    return list.size();
  }

  /** Visits no more elements than the list began with, and fewer if the callback shortens it. */
  private static boolean hasNext(LoxList list, int index, int sizeAtStart) {
    return CompilerDirectives.injectBranchProbability(
        CompilerDirectives.FASTPATH_PROBABILITY, index < Math.min(sizeAtStart, list.size()));
  }
}
