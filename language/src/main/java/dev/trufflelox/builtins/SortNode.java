package dev.trufflelox.builtins;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.LoopNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.values.LoxList;

/**
 * {@code sort()} and {@code sort(compare)}. The latter is a merge sort of a copy, with one call of
 * the function in its code. Whatever that does, the list keeps exactly its elements.
 */
final class SortNode extends BuiltinNode {
  @Child private CallbackNode callback = new CallbackNode(2);

  @Override
  public Object call(Object[] arguments) {
    LoxList list = (LoxList) operand(arguments, 0);
    if (Arguments.count(arguments) == 0) {
      NaturalOrder.sort(list, this);
    } else {
      Object compare = operand(arguments, 1);
      callback.check(compare);
      Object[] original = list.toArray(this);
      store(mergeSort(original, compare), list, original);
    }
    return list;
  }

  private Object[] mergeSort(Object[] original, Object compare) {
    int size = original.length;
    Object[] from = original.clone();
    Object[] to = new Object[size];
    for (int width = 1; width < size; width *= 2) {
      LoopNode.reportLoopCount(this, size);
      for (int start = 0; start < size; start += 2 * width) {
        int middle = Math.min(start + width, size);
        merge(from, start, middle, Math.min(middle + width, size), to, compare);
      }
      Object[] merged = to;
      to = from;
      from = merged;
    }
    return from;
  }

  private void merge(Object[] from, int start, int middle, int end, Object[] to, Object compare) {
    int left = start;
    int right = middle;
    for (int next = start; next < end; next++) {
      boolean takesRight =
          left == middle || (right < end && isAfter(from[left], from[right], compare));
      to[next] = takesRight ? from[right++] : from[left++];
    }
  }

  private boolean isAfter(Object first, Object second, Object compare) {
    Object order = callback.call(compare, first, second);
    if (order instanceof Double number) {
      return number > 0;
    }
    throw expected("its function to return a number", order);
  }

  @TruffleBoundary
  private void store(Object[] sorted, LoxList list, Object[] original) {
    // Storing would silently undo what the function did to the list.
    if (!holdsExactly(list, original)) {
      throw Errors.error(this, "sort() expects its function to leave the list unchanged.");
    }
    for (int i = 0; i < sorted.length; i++) {
      list.set(i, sorted[i]);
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
