package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.interop.foreign.ForeignIndexing;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxMap;
import dev.trufflelox.runtime.values.LoxString;

/** {@code a[index] = value}. */
@NodeChild("receiver")
@NodeChild("index")
@NodeChild("value")
public abstract class SetIndexNode extends ExpressionNode {
  @Specialization(guards = {"list.holdsNumbers()", "isIndex(index, list.size())"})
  static double doNumbers(LoxList list, double index, double value) {
    list.setNumber((int) index, value);
    return value;
  }

  @Specialization(guards = {"!list.holdsNumbers()", "isIndex(index, list.size())"})
  static Object doObjects(LoxList list, double index, Object value) {
    list.setObject((int) index, value);
    return value;
  }

  @Specialization(guards = {"list.holdsNumbers()", "isIndex(index, list.size())"})
  static Object doFirstObject(LoxList list, double index, Object value) {
    list.set((int) index, value);
    return value;
  }

  @Specialization
  final Object doMap(LoxMap map, Object key, Object value) {
    map.put(key, value, this);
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
    throw Errors.cannotIndex(this, receiver, index);
  }
}
