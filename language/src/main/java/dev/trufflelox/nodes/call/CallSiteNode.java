package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.Tag;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.LoxFunction;
import org.jspecify.annotations.Nullable;

/** What all calls have in common: their arguments. */
public abstract class CallSiteNode extends ExpressionNode {
  @Children private final ExpressionNode[] arguments;

  protected CallSiteNode(ExpressionNode[] arguments) {
    this.arguments = arguments;
  }

  @ExplodeLoop
  protected final Object[] evaluateArguments(VirtualFrame frame, Object receiver) {
    Object[] values = Arguments.allocate(receiver, arguments.length);
    for (int i = 0; i < arguments.length; i++) {
      values[Arguments.FIRST + i] = arguments[i].execute(frame);
    }
    return values;
  }

  protected final int argumentCount() {
    return arguments.length;
  }

  /** Null unless the callee is a function that accepts this site's arguments. */
  protected final @Nullable KnownCallNode knownCallTo(Object callee) {
    return callee instanceof LoxFunction function && function.arity().accepts(arguments.length)
        ? new KnownCallNode(function.code())
        : null;
  }

  @Override
  public final boolean hasTag(Class<? extends Tag> tag) {
    return tag == StandardTags.CallTag.class || super.hasTag(tag);
  }
}
