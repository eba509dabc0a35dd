package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.interop.foreign.ForeignMembers;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.nodes.call.KnownCallNode;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.objects.Shape;
import dev.trufflelox.runtime.values.BoundMethod;
import dev.trufflelox.runtime.values.Getter;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.tables.Symbol;

/**
 * Reads a property of any value. It has an inline cache of fields, by shape. Other members go to
 * {@link FindMemberNode}.
 */
@Introspectable
@GenerateInline(false)
@ImportStatic({CacheLimits.class, Values.class, Shape.class, CachedMethod.class})
public abstract class GetPropertyNode extends Node {
  final Symbol name;

  GetPropertyNode(Symbol name) {
    this.name = name;
  }

  abstract Object execute(Object receiver);

  @Specialization(
      guards = {
        "instance.shape() == shape",
        "location != ABSENT",
        "instance.reference(location) == null"
      },
      limit = "SHAPES")
  static double doNumberField(
      LoxInstance instance,
      @Cached("instance.shape()") Shape shape,
      @Cached("shape.locationOf(name)") int location) {
    return instance.number(location);
  }

  @Specialization(
      guards = {"instance.shape() == shape", "location != ABSENT", "value != null"},
      limit = "SHAPES")
  static Object doObjectField(
      LoxInstance instance,
      @Cached("instance.shape()") Shape shape,
      @Cached("shape.locationOf(name)") int location,
      @Bind("instance.reference(location)") Object value) {
    return value;
  }

  @Specialization(
      guards = {"getter != null", "getter.appliesTo(instance)"},
      limit = "SHAPES")
  static Object doGetter(
      LoxInstance instance,
      @Cached("findGetter(instance, name)") CachedMethod getter,
      @Cached("new(functionOf(getter, instance).code())") KnownCallNode call) {
    return call.call(functionOf(getter, instance), Arguments.allocate(instance, 0));
  }

  static LoxFunction functionOf(CachedMethod getter, LoxInstance instance) {
    return (LoxFunction) ((Getter) getter.of(instance)).function();
  }

  @Specialization(guards = "isForeign(receiver)")
  final Object doForeign(Object receiver, @Cached ForeignMembers.ReadNode read) {
    return read.execute(receiver, name);
  }

  /** The lookup has caches of its own, which learn the cases that are common from now on. */
  @Specialization(
      guards = "!isForeign(receiver)",
      replaces = {"doNumberField", "doObjectField", "doGetter"})
  static Object doMember(Object receiver, @Cached("create(name)") FindMemberNode find) {
    return BoundMethod.bindIfMethod(receiver, find.execute(receiver));
  }
}
