package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Exclusive;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.CacheLimits;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.property.FindMemberNode;
import dev.trufflelox.runtime.objects.ClassLayout;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.objects.Shape;
import dev.trufflelox.tables.Symbol;

/**
 * {@code receiver.name(arguments)} where the arguments can neither fail nor change anything. Nobody
 * can tell that they run before the lookup, so one cache serves for both finding and calling the
 * method. {@link InvokeNode} needs two, and a site with many classes branches in each.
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

  @GenerateInline(false)
  @ImportStatic({CacheLimits.class, FindMemberNode.class})
  abstract static class CacheNode extends Node {
    @Child private MethodLookupNode member;
    final Symbol name;

    CacheNode(MethodLookupNode member) {
      this.member = member;
      this.name = member.name();
    }

    abstract Object execute(Object receiver, Object[] arguments);

    @Specialization(
        guards = {
          "layout.isLayoutOf(instance.loxClass())",
          "instance.shape() == shape",
          "index >= 0"
        },
        limit = "SHAPES")
    static Object doMethod(
        LoxInstance instance,
        Object[] arguments,
        @Cached("instance.loxClass().layout()") ClassLayout layout,
        @Cached("instance.shape()") Shape shape,
        @Cached("visibleMethod(layout, shape, name)") int index,
        @Cached @Exclusive DispatchNode dispatch) {
      return dispatch.execute(layout.constant(instance.loxClass()).method(index), arguments);
    }

    @Specialization(replaces = "doMethod")
    final Object doAny(
        Object receiver, Object[] arguments, @Cached @Exclusive DispatchNode dispatch) {
      return dispatch.execute(member.find(receiver), arguments);
    }
  }
}
