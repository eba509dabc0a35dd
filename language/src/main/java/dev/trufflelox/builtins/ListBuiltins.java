package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.LoopNode;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.Safepoints;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.ForeignEquality;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.syntax.Limits;
import java.util.List;
import java.util.function.Supplier;

/** The members of lists. */
final class ListBuiltins {
  static final List<Builtin> ALL =
      List.of(
          Builtin.global("List(n, fill)", "A new list of n times fill.", FilledNode::new),
          member("length", "The number of elements.", LengthNode::new),
          member("push(v)", "Adds v at the end.", PushNode::new),
          member("pop()", "Removes the last element and returns it.", PopNode::new),
          member("insert(i, v)", "Puts v at index i, and moves the rest up.", InsertNode::new),
          member("removeAt(i)", "Removes the element at i and returns it.", RemoveAtNode::new),
          member("indexOf(v)", "The first index of v, or -1.", IndexOfNode::new),
          member("contains(v)", "Whether an element equals v.", ContainsNode::new),
          member("slice(from, to)", "A new list, from index from to before to.", SliceNode::new),
          member("join(separator)", "The elements as one string, each as by str.", JoinNode::new),
          member("reverse()", "Reverses the list in place and returns it.", ReverseNode::new),
          member("sort([compare])", "Sorts the list in place and returns it.", SortNode::new),
          member("map(f)", "A new list of f(x) for each element x.", MapNode::new),
          member("filter(f)", "A new list of each x for which f(x) is true.", FilterNode::new),
          member("reduce(f, start)", "Folds from the left with f(total, x).", ReduceNode::new));

  private ListBuiltins() {}

  private static Builtin member(String signature, String description, Supplier<BuiltinNode> node) {
    return new Builtin(Type.LIST, signature, description, node);
  }

  private static final class FilledNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object size, Object fill) {
      return LoxList.filled(asInteger(size, 0, Limits.MAX_LIST_LENGTH), fill);
    }
  }

  private static final class LengthNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object list) {
      return (double) ((LoxList) list).size();
    }
  }

  private static final class PushNode extends BuiltinNode.Binary {
    @Child private AppendNode append = AppendNodeGen.create();

    @Override
    protected Object execute(Object list, Object value) {
      append.execute((LoxList) list, value);
      return Nil.NIL;
    }
  }

  private static int lastIndex(BuiltinNode node, LoxList list) {
    if (list.size() == 0) {
      throw node.expected("a list with an element", list);
    }
    return list.size() - 1;
  }

  private static final class PopNode extends BuiltinNode.Unary {
    @Child private ElementNode element = ElementNodeGen.create();

    @Override
    protected Object execute(Object receiver) {
      LoxList list = (LoxList) receiver;
      Object last = element.execute(list, lastIndex(this, list));
      list.removeLast();
      return last;
    }
  }

  private static final class InsertNode extends BuiltinNode.Ternary {
    @Override
    protected Object execute(Object receiver, Object index, Object value) {
      LoxList list = (LoxList) receiver;
      list.insert(asInteger(index, 0, list.size()), value, this);
      return Nil.NIL;
    }
  }

  private static final class RemoveAtNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object receiver, Object index) {
      LoxList list = (LoxList) receiver;
      return list.removeAt(asInteger(index, 0, lastIndex(this, list)));
    }
  }

  @TruffleBoundary
  private static int indexOf(LoxList list, Object sought, Node location) {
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

  private static final class IndexOfNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object list, Object value) {
      return (double) indexOf((LoxList) list, value, this);
    }
  }

  private static final class ContainsNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object list, Object value) {
      return indexOf((LoxList) list, value, this) >= 0;
    }
  }

  private static final class SliceNode extends BuiltinNode.Ternary {
    @Override
    protected Object execute(Object receiver, Object from, Object to) {
      LoxList list = (LoxList) receiver;
      int start = asInteger(from, 0, list.size());
      return list.slice(start, asInteger(to, start, list.size()));
    }
  }

  private static final class JoinNode extends BuiltinNode.Binary {
    @Override
    protected Object execute(Object list, Object separator) {
      return Texts.join((LoxList) list, asString(separator), this);
    }
  }

  private static final class ReverseNode extends BuiltinNode.Unary {
    @Override
    protected Object execute(Object list) {
      ((LoxList) list).reverse();
      return list;
    }
  }

  /**
   * The loops below visit no more elements than the list began with, and stop early if the callback
   * shortens it.
   */
  private static boolean hasNext(LoxList list, int index, int sizeAtStart) {
    return CompilerDirectives.injectBranchProbability(
        CompilerDirectives.FASTPATH_PROBABILITY, index < Math.min(sizeAtStart, list.size()));
  }

  /** Makes a new list from what a function says of each element. */
  private abstract static class CollectNode extends BuiltinNode.Binary {
    @Child private CallbackNode callback = new CallbackNode(1);
    @Child private ElementNode element = ElementNodeGen.create();
    @Child AppendNode append = AppendNodeGen.create();

    abstract void collect(LoxList results, Object element, Object answer);

    @Override
    protected final Object execute(Object receiver, Object function) {
      callback.check(function);
      LoxList list = (LoxList) receiver;
      LoxList results = new LoxList();
      int size = list.size();
      LoopNode.reportLoopCount(this, size);
      for (int i = 0; hasNext(list, i, size); i++) {
        Object value = element.execute(list, i);
        collect(results, value, callback.call(function, value));
      }
      return results;
    }
  }

  private static final class MapNode extends CollectNode {
    @Override
    void collect(LoxList results, Object element, Object answer) {
      append.execute(results, answer);
    }
  }

  private static final class FilterNode extends CollectNode {
    @Override
    void collect(LoxList results, Object element, Object answer) {
      if (Values.isTruthy(answer)) {
        append.execute(results, element);
      }
    }
  }

  private static final class ReduceNode extends BuiltinNode.Ternary {
    @Child private CallbackNode callback = new CallbackNode(2);
    @Child private ElementNode element = ElementNodeGen.create();

    @Override
    protected Object execute(Object receiver, Object function, Object start) {
      callback.check(function);
      LoxList list = (LoxList) receiver;
      Object total = start;
      int size = list.size();
      LoopNode.reportLoopCount(this, size);
      for (int i = 0; hasNext(list, i, size); i++) {
        total = callback.call(function, total, element.execute(list, i));
      }
      return total;
    }
  }
}
