package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.LoxTypesGen;
import dev.trufflelox.runtime.functions.LoxFunction;
import dev.trufflelox.runtime.values.Nil;
import org.jspecify.annotations.Nullable;

/**
 * {@code callee(arguments)}. Most such sites only ever call one function. This node does that
 * itself, and leaves any other callee to a {@link DispatchNode}.
 */
public final class CallNode extends CallSiteNode {
  @Child private ExpressionNode callee;
  @Child private @Nullable KnownCallNode first;
  @Child private @Nullable DispatchNode others;

  public CallNode(ExpressionNode callee, ExpressionNode[] arguments) {
    super(arguments);
    this.callee = callee;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Object target = callee.execute(frame);
    Object[] arguments = evaluateArguments(frame, Nil.NIL);
    KnownCallNode known = first;
    if (known != null && target instanceof LoxFunction function && known.appliesTo(function)) {
      return known.call(function, arguments);
    }
    if (others == null) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      if (known == null && (known = knownCallTo(target)) != null) {
        first = insert(known);
        return known.call(target, arguments);
      }
      others = insert(DispatchNode.create());
    }
    return others.execute(target, arguments);
  }

  /** The same as the inherited method, but HotSpot can inline {@code execute} into this one. */
  @Override
  public double executeDouble(VirtualFrame frame) throws UnexpectedResultException {
    return LoxTypesGen.expectDouble(execute(frame));
  }
}
