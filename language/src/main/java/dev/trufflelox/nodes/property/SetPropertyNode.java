package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.NodeChild;
import com.oracle.truffle.api.dsl.Specialization;
import dev.trufflelox.interop.foreign.ForeignMembers;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.objects.Shape;
import dev.trufflelox.tables.Symbol;

/**
 * {@code a.name = value}. Its inline cache holds the shape before the write and the shape after it,
 * which differ if the write adds the field.
 */
@NodeChild("receiver")
@NodeChild("value")
public abstract class SetPropertyNode extends ExpressionNode {
  final Symbol name;

  SetPropertyNode(Symbol name) {
    this.name = name;
  }

  /** No cache fits a dictionary. That is no reason to give up the caches of other instances. */
  @Specialization(guards = "instance.isDictionary()")
  final Object doDictionary(LoxInstance instance, Object value) {
    return doAnyInstance(instance, value);
  }

  @Specialization(
      guards = {"instance.shape() == before", "after.isCacheable()"},
      limit = "SHAPES")
  static double doNumber(
      LoxInstance instance,
      double value,
      @Cached("instance.shape()") Shape before,
      @Cached("before.afterWriting(name)") Shape after,
      @Cached("after.locationOf(name)") int location) {
    if (after != before) {
      instance.extend(after);
    }
    instance.setNumber(location, value);
    return value;
  }

  @Specialization(
      guards = {"instance.shape() == before", "after.isCacheable()", "!isNumber(value)"},
      limit = "SHAPES")
  static Object doObject(
      LoxInstance instance,
      Object value,
      @Cached("instance.shape()") Shape before,
      @Cached("before.afterWriting(name)") Shape after,
      @Cached("after.locationOf(name)") int location) {
    if (after != before) {
      instance.extend(after);
    }
    instance.setReference(location, value);
    return value;
  }

  @Specialization
  final Object doAnyInstance(LoxInstance instance, Object value) {
    Fields.set(instance, name, value);
    return value;
  }

  /** A {@link FieldOwnerNode} has ruled out the other types. */
  @Specialization(guards = "isForeign(receiver)")
  final Object doForeign(Object receiver, Object value, @Cached ForeignMembers.WriteNode write) {
    write.execute(receiver, name, value);
    return value;
  }
}
