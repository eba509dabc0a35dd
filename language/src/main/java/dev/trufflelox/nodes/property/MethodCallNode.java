package dev.trufflelox.nodes.property;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.call.CallSiteNode;
import dev.trufflelox.nodes.call.DispatchNode;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.tables.Symbol;

/**
 * {@code receiver.name(arguments)} where the arguments can neither fail, change anything nor be
 * changed by a getter. Nobody can tell that they run before the lookup, so one inline cache serves
 * for both finding and calling the method. {@link InvokeNode} needs two, and a site with many
 * classes branches in each.
 */
public final class MethodCallNode extends CallSiteNode {
  @Child private ExpressionNode receiver;
  @Child private CacheNode cache;

  public MethodCallNode(
      ExpressionNode receiver, MethodLookupNode member, ExpressionNode[] arguments) {
    super(arguments);
    this.receiver = receiver;
    this.cache = MethodCallNodeFactory.CacheNodeGen.create(member);
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Object target = receiver.execute(frame);
    return cache.execute(target, evaluateArguments(frame, target));
  }

  @Introspectable
  @GenerateInline(false)
  @ImportStatic({CacheLimits.class, CachedMethod.class})
  abstract static class CacheNode extends Node {
    @Child private MethodLookupNode member;
    final Symbol name;

    CacheNode(MethodLookupNode member) {
      this.member = member;
      this.name = member.name();
    }

    abstract Object execute(Object receiver, Object[] arguments);

    @Specialization(
        guards = {"method != null", "method.appliesTo(instance)"},
        limit = "SHAPES")
    static Object doMethod(
        LoxInstance instance,
        Object[] arguments,
        @Cached("find(instance, name)") CachedMethod method,
        @Cached @Exclusive DispatchNode dispatch) {
      return dispatch.execute(method.of(instance), arguments);
    }

    /** The lookup and the call start afresh here, with a cache each. */
    @Specialization(replaces = "doMethod")
    final Object doAny(
        Object receiver, Object[] arguments, @Cached @Exclusive DispatchNode dispatch) {
      return dispatch.execute(member.find(receiver), arguments);
    }
  }
}
