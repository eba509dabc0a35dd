package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.Fallback;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.GenerateUncached;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.EncapsulatingNodeReference;
import com.oracle.truffle.api.nodes.IndirectCallNode;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.interop.foreign.ForeignCallNode;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.errors.ErrorInstances;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.Builtin;
import dev.trufflelox.runtime.functions.BuiltinNode;
import dev.trufflelox.runtime.functions.FunctionCode;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxClass;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Arity;
import dev.trufflelox.runtime.values.BoundMethod;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.Locations;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.Values;
import org.jspecify.annotations.Nullable;

/**
 * Calls any value.
 *
 * <p>It is an inline cache of callees. Each function that the site has called gets a {@link
 * KnownCallNode}. A site that has outgrown the limit uses an {@link IndirectCallNode}, which is
 * always a real call.
 */
@Introspectable
@GenerateInline(false)
@GenerateUncached
@ImportStatic({CacheLimits.class, Values.class})
public abstract class DispatchNode extends Node {
  @NeverDefault
  public static DispatchNode create() {
    return DispatchNodeGen.create();
  }

  /** A call without a cache. A stack trace shows it at the location. */
  @TruffleBoundary
  public static Object callUncached(Object callee, Object[] arguments, @Nullable Node location) {
    EncapsulatingNodeReference caller = EncapsulatingNodeReference.getCurrent();
    Node outer = caller.set(location != null && location.isAdoptable() ? location : caller.get());
    try {
      return DispatchNodeGen.getUncached().execute(callee, arguments);
    } finally {
      caller.set(outer);
    }
  }

  /** Takes over the array, which is laid out as {@link Arguments} says. */
  public abstract Object execute(Object callee, Object[] arguments);

  @Specialization(guards = "function.code() == code", limit = "CALLEES")
  final Object doKnownFunction(
      LoxFunction function,
      Object[] arguments,
      @Cached("function.code()") FunctionCode code,
      @Cached("new(code)") KnownCallNode call) {
    checkArity(function, code.arity(), arguments);
    return call.call(function, arguments);
  }

  @Specialization(replaces = "doKnownFunction")
  final Object doAnyFunction(
      LoxFunction function, Object[] arguments, @Cached IndirectCallNode call) {
    checkArity(function, function.code().arity(), arguments);
    return callIndirectly(call, function.code().target(), function, arguments, this);
  }

  /** The caller has checked the number of arguments. */
  public static Object callIndirectly(
      IndirectCallNode call,
      CallTarget target,
      Object function,
      Object[] arguments,
      Node location) {
    arguments[Arguments.FUNCTION] = function;
    try {
      return call.call(target, arguments);
    } catch (StackOverflowError e) {
      throw LoxContext.stackOverflow(location);
    }
  }

  @Specialization(guards = "layout.isLayoutOf(loxClass)", limit = "CALLEES")
  final Object doKnownClass(
      LoxClass loxClass,
      Object[] arguments,
      @Cached("loxClass.layout()") ClassLayout layout,
      @Cached("lineIfError(layout)") int line,
      @Cached @Exclusive DispatchNode initializer) {
    return instantiate(layout.constant(loxClass), layout, line, arguments, initializer);
  }

  @Specialization(replaces = "doKnownClass")
  final Object doAnyClass(
      LoxClass loxClass, Object[] arguments, @Cached @Exclusive DispatchNode initializer) {
    ClassLayout layout = loxClass.layout();
    return instantiate(loxClass, layout, lineIfError(layout), arguments, initializer);
  }

  final int lineIfError(ClassLayout layout) {
    return layout.isError() ? Locations.lineOf(this) : 0;
  }

  private LoxInstance instantiate(
      LoxClass loxClass, ClassLayout layout, int line, Object[] arguments, DispatchNode init) {
    LoxInstance instance = layout.allocate(loxClass);
    if (layout.isError()) {
      ErrorInstances.initialize(instance, Nil.NIL, line);
    }
    if (layout.initializerIndex() == ClassLayout.ABSENT) {
      checkArity(loxClass, Arity.NONE, arguments);
    } else {
      arguments[Arguments.RECEIVER] = instance;
      init.execute(loxClass.method(layout.initializerIndex()), arguments);
    }
    return instance;
  }

  @Specialization
  static Object doBoundMethod(
      BoundMethod bound, Object[] arguments, @Cached @Exclusive DispatchNode method) {
    arguments[Arguments.RECEIVER] = bound.receiver();
    return method.execute(bound.method(), arguments);
  }

  @Specialization(guards = "builtin == known", limit = "BUILTINS")
  final Object doKnownBuiltin(
      Builtin builtin,
      Object[] arguments,
      @Cached("builtin") Builtin known,
      @Cached("known.createNode()") BuiltinNode node) {
    checkArity(known, known.arity(), arguments);
    return node.call(arguments);
  }

  /** Only the uncached node comes here, and a builtin's node needs a tree to live in. */
  @TruffleBoundary
  @Specialization(replaces = "doKnownBuiltin")
  final Object doAnyBuiltin(Builtin builtin, Object[] arguments) {
    arguments[Arguments.FUNCTION] = builtin;
    return new DispatchRootNode(Language.get(this)).getCallTarget().call(arguments);
  }

  @Specialization(guards = "isForeign(callee)")
  static Object doForeign(Object callee, Object[] arguments, @Cached ForeignCallNode call) {
    return call.execute(callee, arguments);
  }

  @Fallback
  final Object doOther(Object callee, Object[] arguments) {
    throw Errors.notCallable(this, callee);
  }

  /** With a constant arity, compiled code has no trace of the check. */
  private void checkArity(LoxCallable callee, Arity arity, Object[] arguments) {
    int count = Arguments.count(arguments);
    if (!arity.accepts(count)) {
      throw Errors.wrongCount(this, callee, count);
    }
  }
}
