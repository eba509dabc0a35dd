package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.Idempotent;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.InlinedConditionProfile;
import com.oracle.truffle.api.profiles.ValueProfile;
import dev.trufflelox.interop.foreign.ForeignMembers;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.nodes.ColdPath;
import dev.trufflelox.runtime.LoxModule;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.objects.Shape;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.runtime.values.Values;
import dev.trufflelox.runtime.variables.Global;
import dev.trufflelox.tables.Symbol;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Looks a name up on any value, as {@link Members#find} does. A method comes back unbound, and a
 * getter is run.
 *
 * <p>This is an inline cache. A specialization with {@code @Cached} values has one entry for each
 * case that the site has met, up to its limit. To the compiler the entries are constants, so a
 * lookup becomes a comparison and a load. A site with one entry is called monomorphic, and one that
 * has outgrown the limit megamorphic.
 */
@Introspectable
@GenerateInline(false)
@ImportStatic({
  CacheLimits.class,
  Values.class,
  Shape.class,
  CachedMethod.class,
  CompilerDirectives.class
})
public abstract class FindMemberNode extends Node {
  final Symbol name;
  boolean isMegamorphic;
  private final ColdPath dictionaryPath = ColdPath.createCostly();

  FindMemberNode(Symbol name) {
    this.name = name;
  }

  @NeverDefault
  public static FindMemberNode create(Symbol name) {
    return FindMemberNodeGen.create(name);
  }

  public abstract Object execute(Object receiver);

  /** No cache fits a dictionary. That is no reason to give up the caches of other instances. */
  @Specialization(guards = "instance.isDictionary()")
  final Object doDictionary(
      LoxInstance instance,
      @Cached @Exclusive InlinedConditionProfile isNumber,
      @Cached @Exclusive RunGetterNode run) {
    dictionaryPath.enter();
    Object member = run.execute(instance, lookUp(instance));
    // The compiler can remove a box only if every path that meets here has made its own.
    return isNumber.profile(this, member instanceof Double)
        ? Double.valueOf((double) member)
        : member;
  }

  @Specialization(
      guards = {"method != null", "method.appliesTo(instance)"},
      limit = "SHAPES")
  static Object doMethod(
      LoxInstance instance, @Cached("find(instance, name)") CachedMethod method) {
    return method.of(instance);
  }

  @Specialization(
      guards = {"instance.shape() == shape", "location != ABSENT"},
      limit = "SHAPES")
  static Object doField(
      LoxInstance instance,
      @Cached("instance.shape()") Shape shape,
      @Cached("shape.locationOf(name)") int location,
      @Bind Node node,
      @Cached @Exclusive InlinedConditionProfile isNumber) {
    Object reference = instance.reference(location);
    return isNumber.profile(node, reference == null)
        ? (Object) instance.number(location)
        : Objects.requireNonNull(reference);
  }

  @Specialization(
      guards = {"getter != null", "getter.appliesTo(instance)"},
      limit = "SHAPES")
  static Object doGetter(
      LoxInstance instance,
      @Cached("findGetter(instance, name)") CachedMethod getter,
      @Cached @Exclusive RunGetterNode run) {
    return run.execute(instance, getter.of(instance));
  }

  @Specialization(
      guards = {"layout.isLayoutOf(loxClass)", "index >= 0"},
      limit = "SHAPES")
  static Object doStatic(
      LoxClass loxClass,
      @Cached("loxClass.layout()") ClassLayout layout,
      @Cached("layout.staticIndexOf(name)") int index) {
    return layout.constant(loxClass).method(index);
  }

  @Specialization(
      guards = {"builtin != null", "isExact(receiver, type)"},
      limit = "TYPES")
  static Object doBuiltin(
      LoxObject receiver,
      @Cached("receiver.getClass()") Class<?> type,
      @Cached("builtinOf(receiver)") Builtin builtin,
      @Cached("propertyNode(builtin)") @Nullable BuiltinNode property) {
    return property == null ? builtin : property.call(Arguments.allocate(receiver, 0));
  }

  @TruffleBoundary
  final @Nullable Builtin builtinOf(LoxObject receiver) {
    return (Builtin) receiver.type().members().get(name);
  }

  static @Nullable BuiltinNode propertyNode(Builtin builtin) {
    return builtin.isProperty() ? builtin.createNode() : null;
  }

  @Specialization(
      guards = {"module == cachedModule", "global != null", "isSingleContext()"},
      limit = "MODULES")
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
    return lookUp(module);
  }

  @Specialization(guards = "isForeign(receiver)")
  final Object doForeign(Object receiver, @Cached ForeignMembers.FindNode find) {
    return find.execute(receiver, name);
  }

  /** A program may catch the error and go on, so this leaves the caches alone too. */
  @Specialization(guards = "isMissing(instance)")
  final Object doMissingInInstance(LoxInstance instance) {
    throw Errors.undefinedProperty(this, instance, name);
  }

  @Specialization(
      guards = "!instance.isDictionary()",
      replaces = {"doMethod", "doField", "doGetter", "doMissingInInstance"})
  static Object doMegamorphic(
      LoxInstance instance,
      @Bind Node node,
      @Bind("name") Symbol member,
      @Cached @Exclusive InlinedConditionProfile isField,
      @Cached @Exclusive InlinedConditionProfile isNumber,
      @Cached(value = "turnMegamorphic()", inline = false) ValueProfile tableClass,
      @Cached @Exclusive RunGetterNode run) {
    int location = instance.shape().probe(member, tableClass);
    if (isField.profile(node, location != Shape.ABSENT)) {
      return doField(instance, instance.shape(), location, node, isNumber);
    }
    Object method = instance.loxClass().findMethod(member, tableClass);
    return run.execute(instance, require(node, instance, member, method));
  }

  @NeverDefault
  final ValueProfile turnMegamorphic() {
    isMegamorphic = true;
    return ValueProfile.createClassProfile();
  }

  @Specialization(guards = "isMissing(receiver)")
  final Object doMissing(Object receiver) {
    throw Errors.undefinedProperty(this, receiver, name);
  }

  final boolean isMissing(Object receiver) {
    return !Values.isForeign(receiver) && Members.find(receiver, name) == null;
  }

  @Specialization(replaces = "doStatic")
  final Object doAnyStatic(LoxClass loxClass) {
    return lookUp(loxClass);
  }

  /** For more types than {@link #doBuiltin} has room for. */
  @TruffleBoundary
  @Specialization(guards = "builtinOf(receiver) != null")
  final Object doAnyBuiltin(LoxObject receiver) {
    Builtin builtin = Objects.requireNonNull(builtinOf(receiver));
    return builtin.isProperty()
        ? insert(builtin.createNode()).call(Arguments.allocate(receiver, 0))
        : builtin;
  }

  private Object lookUp(Object receiver) {
    return require(this, receiver, name, Members.find(receiver, name));
  }

  private static Object require(Node node, Object receiver, Symbol name, @Nullable Object member) {
    if (member == null) {
      throw Errors.undefinedProperty(node, receiver, name);
    }
    return member;
  }
}
