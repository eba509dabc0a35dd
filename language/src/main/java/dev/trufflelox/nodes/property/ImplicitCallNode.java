package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.tables.Symbol;

/** {@code instance.name()} where the language makes the call, as a loop does of {@code next}. */
@GenerateInline(false)
@ImportStatic({CacheLimits.class, CachedMethod.class})
public abstract class ImplicitCallNode extends Node {
  final Symbol name;

  ImplicitCallNode(Symbol name) {
    this.name = name;
  }

  @NeverDefault
  public static ImplicitCallNode create(String name) {
    return ImplicitCallNodeGen.create(Language.get(null).intern(name));
  }

  public abstract Object execute(LoxInstance instance);

  @Specialization(
      guards = {"method != null", "method.appliesTo(instance)"},
      limit = "SHAPES")
  static Object doMethod(
      LoxInstance instance,
      @Cached("find(instance, name)") CachedMethod method,
      @Cached @Exclusive DispatchNode dispatch) {
    return dispatch.execute(method.of(instance), Arguments.allocate(instance, 0));
  }

  @Specialization(replaces = "doMethod")
  static Object doAny(
      LoxInstance instance,
      @Cached("create(name)") FindMemberNode find,
      @Cached @Exclusive DispatchNode dispatch) {
    return dispatch.execute(find.execute(instance), Arguments.allocate(instance, 0));
  }
}
