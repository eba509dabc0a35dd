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
import dev.trufflelox.runtime.values.Nil;

/** {@code a[index]}. */
@NodeChild(value = "receiver", type = ExpressionNode.class)
@NodeChild(value = "index", type = ExpressionNode.class)
public abstract class GetIndexNode extends ListSiteNode {
  @Specialization(guards = {"list.holdsNumbers()", "isIndex(index, list.size())"})
  static double doNumbers(
      LoxList list,
      double index,
      @Cached(value = "noteNumbers()", neverDefault = false) boolean noted) {
    return list.number((int) index);
  }

  @Specialization(guards = {"!list.holdsNumbers()", "isIndex(index, list.size())"})
  final Object doObjects(LoxList list, double index) {
    enterObjects();
    return list.object((int) index);
  }

  @Specialization(guards = {"isIndex(index, tuple.size())", "isNumberAt(tuple, index)"})
  static double doTupleNumber(LoxTuple tuple, double index) {
    return tuple.number((int) index);
  }

  @Specialization(guards = {"isIndex(index, tuple.size())", "!isNumberAt(tuple, index)"})
  @SuppressWarnings("NullAway") // Only a number has no reference.
  static Object doTupleReference(LoxTuple tuple, double index) {
    return tuple.reference((int) index);
  }

  static boolean isNumberAt(LoxTuple tuple, double index) {
    return tuple.holdsNumber((int) index);
  }

  @Specialization(guards = "isIndex(index, string.length())")
  static Object doString(LoxString string, double index) {
    return string.characterAt((int) index);
  }

  @Specialization
  static Object doMap(LoxMap map, Object key, @Cached GetEntryNode get) {
    return get.execute(map, key, Nil.NIL);
  }

  @Specialization(guards = "isForeign(receiver)")
  static Object doForeign(Object receiver, Object index, @Cached ForeignIndexing.ReadNode read) {
    return read.execute(receiver, index);
  }

  @Fallback
  final Object doOther(Object receiver, Object index) {
    if (receiver instanceof LoxTuple tuple) {
      throw Errors.badIndex(this, index, tuple.size());
    }
    throw Errors.cannotIndex(this, receiver, index);
  }
}
