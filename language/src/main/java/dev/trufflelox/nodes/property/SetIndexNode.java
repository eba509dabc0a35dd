package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.interop.foreign.ForeignIndexing;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.collections.LoxList;
import dev.trufflelox.runtime.collections.LoxMap;
import dev.trufflelox.runtime.collections.LoxTuple;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Values;

/** {@code a[index] = value}. */
@NodeChild(value = "receiver", type = ExpressionNode.class)
@NodeChild(value = "index", type = ExpressionNode.class)
@NodeChild(value = "value", type = ExpressionNode.class)
public abstract class SetIndexNode extends ListSiteNode {
  @Specialization(guards = {"list.holdsNumbers()", "isOwnElement(list, index)"})
  static double doNumbers(
      LoxList list,
      double index,
      double value,
      @Cached(value = "noteNumbers()", neverDefault = false) boolean noted) {
    list.setNumber((int) index, value);
    return value;
  }

  @Specialization(guards = {"!list.holdsNumbers()", "isOwnElement(list, index)"})
  final Object doObjects(LoxList list, double index, Object value) {
    enterObjects();
    list.setObject((int) index, value);
    return value;
  }

  static boolean isOwnElement(LoxList list, double index) {
    return Values.isIndex(index, list.size()) && list.owns((int) index);
  }

  /** The list must box its numbers first, or stop sharing its array. */
  @Specialization(guards = {"isIndex(index, list.size())", "needsNewStorage(list, index, value)"})
  static Object doNewStorage(LoxList list, double index, Object value) {
    list.set((int) index, value);
    return value;
  }

  static boolean needsNewStorage(LoxList list, double index, Object value) {
    return !list.owns((int) index) || (list.holdsNumbers() && !Values.isNumber(value));
  }

  @Specialization
  static Object doMap(LoxMap map, Object key, Object value, @Cached PutEntryNode put) {
    put.execute(map, key, value);
    return value;
  }

  @Specialization(guards = "isForeign(receiver)")
  static Object doForeign(
      Object receiver, Object index, Object value, @Cached ForeignIndexing.WriteNode write) {
    write.execute(receiver, index, value);
    return value;
  }

  @Fallback
  final Object doOther(Object receiver, Object index, Object value) {
    if (receiver instanceof LoxString) {
      throw Errors.error(this, "Strings can't be changed.");
    }
    if (receiver instanceof LoxTuple) {
      throw Errors.error(this, "Tuples can't be changed.");
    }
    throw Errors.cannotIndex(this, receiver, index);
  }
}
