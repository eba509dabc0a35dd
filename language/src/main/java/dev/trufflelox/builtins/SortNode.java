package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.DirectCallNode;
import dev.trufflelox.builtins.MergePassRootNode.Pass;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.functions.BuiltinNode;
import org.jspecify.annotations.Nullable;

/**
 * {@code sort()} and {@code sort(compare)}. The latter is a bottom-up merge sort of a copy, so
 * whatever the function does, the list keeps exactly its elements.
 */
abstract class SortNode extends BuiltinNode {
  /** A block of this many elements fits in the processor's cache, so each is sorted first. */
  private static final int BLOCK = 1 << 12;

  @Child private @Nullable DirectCallNode mergePass;

  @Specialization
  final LoxList sortNaturally(LoxList self, Omitted compare) {
    NaturalSort.sort(self, this);
    return self;
  }

  @Specialization(guards = "isGiven(compare)")
  final LoxList sortWith(LoxList self, Object compare, @Cached("create(2)") CallbackNode callback) {
    callback.check(compare);
    mergeSort(self, compare);
    return self;
  }

  @TruffleBoundary
  private void mergeSort(LoxList list, Object compare) {
    Object[] original = list.toArray(this);
    int size = original.length;
    Object[] sorted = original.clone();
    Object[] spare = new Object[size];
    for (int start = 0; start < size; start += BLOCK) {
      mergeRuns(new Pass(sorted, spare, start, Math.min(start + BLOCK, size), 1, compare));
    }
    mergeRuns(new Pass(sorted, spare, 0, size, BLOCK, compare));
    store(list, original, sorted, this);
  }

  /** Gives a list the order that a sort has found for a copy of its original elements. */
  @TruffleBoundary
  static void store(LoxList list, Object[] original, Object[] sorted, BuiltinNode caller) {
    // Storing would silently undo what the function did to the list.
    if (!holdsExactly(list, original)) {
      throw caller.error("expects its function to leave the list unchanged");
    }
    if (list.holdsNumbers()) {
      for (int i = 0; i < sorted.length; i++) {
        list.set(i, sorted[i]);
      }
    } else {
      list.replaceWith(new LoxList(sorted));
    }
  }

  /** Makes passes until the range is one run, which ends up in the array that it came from. */
  private void mergeRuns(Pass first) {
    if (mergePass == null) {
      mergePass = insert(DirectCallNode.create(new MergePassRootNode(this).getCallTarget()));
    }
    int count = first.end() - first.start();
    Pass pass = first;
    for (; pass.width() < count; pass = pass.next()) {
      mergePass.call(pass);
    }
    if (pass.from() != first.from()) {
      System.arraycopy(pass.from(), first.start(), first.from(), first.start(), count);
    }
  }

  private static boolean holdsExactly(LoxList list, Object[] elements) {
    boolean same = list.size() == elements.length;
    for (int i = 0; same && i < elements.length; i++) {
      Object now = list.get(i);
      same = now == elements[i] || (now instanceof Double number && number.equals(elements[i]));
    }
    return same;
  }
}
