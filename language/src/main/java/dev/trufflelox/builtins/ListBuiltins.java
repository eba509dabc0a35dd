package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.ForeignEquality;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.syntax.catalogue.ListMember;

/** The members of lists. */
final class ListBuiltins {
  private ListBuiltins() {}

  static BuiltinNode createNode(ListMember member) {
    return switch (member) {
      case LENGTH -> ListBuiltinsFactory.LengthNodeGen.create();
      case PUSH -> ListBuiltinsFactory.PushNodeGen.create();
      case POP -> ListBuiltinsFactory.PopNodeGen.create();
      case INSERT -> ListBuiltinsFactory.InsertNodeGen.create();
      case REMOVE_AT -> ListBuiltinsFactory.RemoveAtNodeGen.create();
      case INDEX_OF -> ListBuiltinsFactory.IndexOfNodeGen.create();
      case CONTAINS -> ListBuiltinsFactory.ContainsNodeGen.create();
      case SLICE -> ListBuiltinsFactory.SliceNodeGen.create();
      case JOIN -> ListBuiltinsFactory.JoinNodeGen.create();
      case REVERSE -> ListBuiltinsFactory.ReverseNodeGen.create();
      case SORT -> SortNodeGen.create();
      case MAP -> ListBuiltinsFactory.MapNodeGen.create();
      case FILTER -> ListBuiltinsFactory.FilterNodeGen.create();
      case REDUCE -> ListBuiltinsFactory.ReduceNodeGen.create();
    };
  }

  abstract static class LengthNode extends BuiltinNode {
    @Specialization
    static double length(LoxList self) {
      return self.size();
    }
  }

  abstract static class PushNode extends BuiltinNode {
    @Specialization
    static Nil push(LoxList self, Object value, @Cached AppendNode append) {
      append.execute(self, value);
      return Nil.NIL;
    }
  }

  abstract static class PopNode extends BuiltinNode {
    @Specialization
    final Object pop(LoxList self, @Cached ReadElementNode read) {
      Object last = read.execute(self, lastIndex(self, this));
      self.removeLast();
      return last;
    }
  }

  abstract static class InsertNode extends BuiltinNode {
    @Specialization
    final Nil insert(LoxList self, Object index, Object value) {
      self.insert(integerIn(index, 0, self.size()), value, this);
      return Nil.NIL;
    }
  }

  abstract static class RemoveAtNode extends BuiltinNode {
    @Specialization
    final Object removeAt(LoxList self, Object index) {
      return self.removeAt(integerIn(index, 0, lastIndex(self, this)));
    }
  }

  abstract static class IndexOfNode extends BuiltinNode {
    @Specialization
    final double indexOf(LoxList self, Object value) {
      return find(self, value, this);
    }
  }

  abstract static class ContainsNode extends BuiltinNode {
    @Specialization
    final boolean contains(LoxList self, Object value) {
      return find(self, value, this) >= 0;
    }
  }

  abstract static class SliceNode extends BuiltinNode {
    @Specialization
    final LoxList slice(LoxList self, Object from, Object to) {
      int start = integerIn(from, 0, self.size());
      return self.slice(start, integerIn(to, start, self.size()));
    }
  }

  abstract static class JoinNode extends BuiltinNode.Binary {
    @Specialization
    final LoxString join(LoxList self, LoxString separator) {
      return StringOperations.join(self, separator, this);
    }
  }

  abstract static class ReverseNode extends BuiltinNode {
    @Specialization
    static LoxList reverse(LoxList self) {
      self.reverse();
      return self;
    }
  }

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

  private static int lastIndex(LoxList list, BuiltinNode caller) {
    if (list.size() == 0) {
      throw caller.expected("a list with an element", list);
    }
    return list.size() - 1;
  }

  /** The index of the first element that is {@code ==} to the value, or -1. */
  @TruffleBoundary
  private static int find(LoxList list, Object sought, Node location) {
    if (!list.holdsNumbers()) {
      for (int i = 0; i < list.size(); i++) {
        if (Values.areEqual(sought, list.object(i))) {
          return i;
        }
        Safepoints.pollSometimes(location, i);
      }
    } else if ((Values.isForeign(sought) ? ForeignEquality.standIn(sought) : sought)
        instanceof Double boxed) {
      double number = boxed;
      for (int i = 0; i < list.size(); i++) {
        if (number == list.number(i)) {
          return i;
        }
        Safepoints.pollSometimes(location, i);
      }
    }
    return -1;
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
