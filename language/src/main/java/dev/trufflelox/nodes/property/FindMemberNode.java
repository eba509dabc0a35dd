package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Idempotent;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.interop.foreign.ForeignMembers;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.runtime.LoxModule;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.Fields;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.objects.Shape;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.runtime.variables.Global;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/** Looks a name up on any value. A method comes back unbound. */
@GenerateInline(false)
@ImportStatic({CacheLimits.class, Values.class, Shape.class})
public abstract class FindMemberNode extends Node {
  final Symbol name;

  FindMemberNode(Symbol name) {
    this.name = name;
  }

  @NeverDefault
  public static FindMemberNode create(Symbol name) {
    return FindMemberNodeGen.create(name);
  }

  public abstract Object execute(Object receiver);

  /** The shape shows that no field hides the method. */
  @Specialization(
      guards = {
        "layout.isLayoutOf(instance.loxClass())",
        "instance.shape() == shape",
        "index >= 0"
      },
      limit = "SHAPES")
  static Object doMethod(
      LoxInstance instance,
      @Cached("instance.loxClass().layout()") ClassLayout layout,
      @Cached("instance.shape()") Shape shape,
      @Cached("visibleMethod(layout, shape, name)") int index) {
    return layout.constant(instance.loxClass()).method(index);
  }

  /** The method's index, unless a field may hide it. */
  public static int visibleMethod(ClassLayout layout, Shape shape, Symbol name) {
    boolean mayBeHidden = !shape.isCacheable() || shape.locationOf(name) != Shape.ABSENT;
    return mayBeHidden ? ClassLayout.ABSENT : layout.indexOf(name);
  }

  @Specialization(
      guards = {"instance.shape() == shape", "location != ABSENT"},
      limit = "SHAPES")
  static Object doField(
      LoxInstance instance,
      @Cached("instance.shape()") Shape shape,
      @Cached("shape.locationOf(name)") int location) {
    return instance.get(location);
  }

  @Specialization(replaces = {"doMethod", "doField"})
  final Object doAnyInstance(LoxInstance instance) {
    Object member = Fields.member(instance, name);
    if (member == null) {
      throw Errors.undefinedProperty(this, instance, name);
    }
    return member;
  }

  @Specialization(
      guards = {"isExact(receiver, type)", "builtin != null"},
      limit = "3")
  static Object doBuiltin(
      LoxObject receiver,
      @Cached("receiver.getClass()") Class<?> type,
      @Cached("builtinOf(receiver)") Builtin builtin,
      @Cached("propertyNode(builtin)") @Nullable BuiltinNode property) {
    return property == null ? builtin : property.call(Arguments.allocate(receiver, 0));
  }

  static boolean isExact(Object value, Class<?> type) {
    return CompilerDirectives.isExact(value, type);
  }

  @TruffleBoundary
  final @Nullable Builtin builtinOf(Object receiver) {
    return (Builtin) Type.of(receiver).members().get(name);
  }

  static @Nullable BuiltinNode propertyNode(Builtin builtin) {
    return builtin.isProperty() ? builtin.createNode() : null;
  }

  @Specialization(
      guards = {"module == cachedModule", "global != null", "isSingleContext()"},
      limit = "2")
  static Object doKnownModule(
      LoxModule module,
      @Cached("module") LoxModule cachedModule,
      @Cached("module.globals().findDeclared(name)") Global global) {
    Object constant = global.constant();
    return constant != null ? constant : global.get();
  }

  @Idempotent
  final boolean isSingleContext() {
    return Language.get(this).isSingleContext();
  }

  @Specialization(replaces = "doKnownModule")
  final Object doAnyModule(LoxModule module) {
    Global global = module.globals().findDeclared(name);
    if (global == null) {
      throw Errors.undefinedProperty(this, module, name);
    }
    return global.get();
  }

  @Specialization(guards = "isForeign(receiver)")
  final Object doForeign(Object receiver, @Cached ForeignMembers.FindNode find) {
    return find.execute(receiver, name);
  }

  @Specialization(guards = "isMissing(receiver)")
  final Object doMissing(Object receiver) {
    throw Errors.undefinedProperty(this, receiver, name);
  }

  final boolean isMissing(Object receiver) {
    boolean hasOwnMembers =
        receiver instanceof LoxInstance
            || receiver instanceof LoxModule
            || Values.isForeign(receiver);
    return !hasOwnMembers && builtinOf(receiver) == null;
  }
}
