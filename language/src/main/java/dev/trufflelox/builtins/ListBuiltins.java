package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.ForeignEquality;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.syntax.catalogue.ListMember;

/** The members of lists. {@link ListCallbacks} has those that take a function. */
final class ListBuiltins {
  private ListBuiltins() {}

  static BuiltinNode createNode(ListMember member) {
    return switch (member) {
      case LENGTH -> ListBuiltinsFactory.LengthNodeGen.create();
      case PUSH -> ListBuiltinsFactory.PushNodeGen.create();
      case POP -> ListBuiltinsFactory.PopNodeGen.create();
      case FIRST -> ListBuiltinsFactory.FirstNodeGen.create();
      case LAST -> ListBuiltinsFactory.LastNodeGen.create();
      case INSERT -> ListBuiltinsFactory.InsertNodeGen.create();
      case REMOVE_AT -> ListBuiltinsFactory.RemoveAtNodeGen.create();
      case EXTEND -> ListBuiltinsFactory.ExtendNodeGen.create();
      case CLEAR -> ListBuiltinsFactory.ClearNodeGen.create();
      case INDEX_OF -> ListBuiltinsFactory.IndexOfNodeGen.create();
      case CONTAINS -> ListBuiltinsFactory.ContainsNodeGen.create();
      case SLICE -> ListBuiltinsFactory.SliceNodeGen.create();
      case TAKE -> ListBuiltinsFactory.TakeNodeGen.create();
      case DROP -> ListBuiltinsFactory.DropNodeGen.create();
      case COPY -> ListBuiltinsFactory.CopyNodeGen.create();
      case JOIN -> ListBuiltinsFactory.JoinNodeGen.create();
      case REVERSE -> ListBuiltinsFactory.ReverseNodeGen.create();
      case SORT -> SortNodeGen.create();
      case SORT_BY -> SortByNodeGen.create();
      case MAP -> ListCallbacksFactory.MapNodeGen.create();
      case FILTER -> ListCallbacksFactory.FilterNodeGen.create();
      case REDUCE -> ListCallbacksFactory.ReduceNodeGen.create();
      case FIND -> ListCallbacksFactory.FindNodeGen.create();
      case ANY -> ListCallbacksFactory.AnyNodeGen.create();
      case ALL -> ListCallbacksFactory.AllNodeGen.create();
      case SUM -> ListBuiltinsFactory.SumNodeGen.create();
      case MIN -> ListBuiltinsFactory.MinNodeGen.create();
      case MAX -> ListBuiltinsFactory.MaxNodeGen.create();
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

  abstract static class FirstNode extends BuiltinNode {
    @Specialization
    final Object first(LoxList self, @Cached ReadElementNode read) {
      checkNotEmpty(self, this);
      return read.execute(self, 0);
    }
  }

  abstract static class LastNode extends BuiltinNode {
    @Specialization
    final Object last(LoxList self, @Cached ReadElementNode read) {
      return read.execute(self, lastIndex(self, this));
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

  abstract static class ExtendNode extends BuiltinNode {
    @Specialization
    final Nil extend(LoxList self, Object elements, @Cached AsListNode asList) {
      self.addAll(asList.execute(elements), this);
      return Nil.NIL;
    }
  }

  abstract static class ClearNode extends BuiltinNode {
    @Specialization
    static Nil clear(LoxList self) {
      self.replaceWith(new LoxList());
      return Nil.NIL;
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
      return self.slice(start, isGiven(to) ? integerIn(to, start, self.size()) : self.size());
    }
  }

  abstract static class TakeNode extends BuiltinNode {
    @Specialization
    final LoxList take(LoxList self, Object count) {
      return self.slice(0, countUpTo(count, self.size()));
    }
  }

  abstract static class DropNode extends BuiltinNode {
    @Specialization
    final LoxList drop(LoxList self, Object count) {
      return self.slice(countUpTo(count, self.size()), self.size());
    }
  }

  abstract static class CopyNode extends BuiltinNode {
    @Specialization
    static LoxList copy(LoxList self) {
      return self.copy();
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

  abstract static class SumNode extends BuiltinNode {
    @Specialization
    @TruffleBoundary
    final double sum(LoxList self) {
      double total = 0;
      for (int i = 0; i < self.size(); i++) {
        if (self.holdsNumbers()) {
          total += self.number(i);
        } else if (self.object(i) instanceof Double number) {
          total += number;
        } else {
          throw expected("only numbers", self.object(i));
        }
        Safepoints.pollSometimes(this, i);
      }
      return total;
    }
  }

  abstract static class MinNode extends BuiltinNode {
    @Specialization
    final Object min(LoxList self) {
      return extreme(self, /* sign= */ -1, this);
    }
  }

  abstract static class MaxNode extends BuiltinNode {
    @Specialization
    final Object max(LoxList self) {
      return extreme(self, /* sign= */ 1, this);
    }
  }

  /** The first of the greatest elements, or with a sign of -1 the first of the least. */
  @TruffleBoundary
  private static Object extreme(LoxList list, int sign, BuiltinNode caller) {
    checkNotEmpty(list, caller);
    NaturalOrder order = new NaturalOrder(caller);
    int best = 0;
    double bestRank = order.rankAmong(list.get(0), list.get(0));
    for (int i = 1; i < list.size(); i++) {
      boolean isOwnRank = list.holdsNumbers() && !Double.isNaN(list.number(i));
      double rank = isOwnRank ? list.number(i) : order.rankAmong(list.get(best), list.get(i));
      if (rank == bestRank
          ? !isOwnRank && sign * order.compare(list.get(i), list.get(best)) > 0
          : sign * rank > sign * bestRank) {
        best = i;
        bestRank = rank;
      }
      Safepoints.pollSometimes(caller, i);
    }
    return list.get(best);
  }

  private static int lastIndex(LoxList list, BuiltinNode caller) {
    checkNotEmpty(list, caller);
    return list.size() - 1;
  }

  private static void checkNotEmpty(LoxList list, BuiltinNode caller) {
    if (list.size() == 0) {
      throw caller.expected("a list with an element", list);
    }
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
}
