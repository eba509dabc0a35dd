package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.InlinedConditionProfile;
import dev.trufflelox.interop.foreign.ForeignIndexing;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.Characters;
import dev.trufflelox.runtime.values.LoxList;
import dev.trufflelox.runtime.values.LoxMap;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.variables.Cell;

/** {@code a[index]}. */
@NodeChild("receiver")
@NodeChild("index")
public abstract class GetIndexNode extends ExpressionNode {
  @Specialization(guards = {"list.holdsNumbers()", "isIndex(index, list.size())"})
  static double doNumbers(LoxList list, double index) {
    return list.number((int) index);
  }

  @Specialization(guards = {"!list.holdsNumbers()", "isIndex(index, list.size())"})
  static Object doObjects(LoxList list, double index) {
    return list.object((int) index);
  }

  @Specialization(guards = "isIndex(index, string.length())")
  static Object doString(LoxString string, double index) {
    return Characters.of(string.codePointAt((int) index));
  }

  @Specialization
  @SuppressWarnings("NullAway") // A profile returns its condition.
  static Object doMap(
      LoxMap map,
      Object key,
      @Bind Node node,
      @Cached InlinedConditionProfile isAbsent,
      @Cached InlinedConditionProfile isNumber) {
    Cell cell = map.find(key, node);
    if (isAbsent.profile(node, cell == null)) {
      return Nil.NIL;
    }
    return isNumber.profile(node, cell.holdsNumber()) ? (Object) cell.number() : cell.get();
  }

  @Specialization(guards = "isForeign(receiver)")
  static Object doForeign(Object receiver, Object index, @Cached ForeignIndexing.ReadNode read) {
    return read.execute(receiver, index);
  }

  @Fallback
  final Object doOther(Object receiver, Object index) {
    throw Errors.cannotIndex(this, receiver, index);
  }
}
