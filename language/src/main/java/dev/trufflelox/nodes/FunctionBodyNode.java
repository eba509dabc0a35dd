package dev.trufflelox.nodes;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.Tag;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.values.Nil;
import org.jspecify.annotations.Nullable;

/** All of a function's code. Tools see a call begin and end here. */
public final class FunctionBodyNode extends ExpressionNode {
  @Child private StatementNode statements;
  private final boolean isInitializer;

  public FunctionBodyNode(StatementNode statements, boolean isInitializer) {
    this.statements = statements;
    this.isInitializer = isInitializer;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return resultOf(frame, statements.execute(frame));
  }

  public StatementNode statements() {
    return statements;
  }

  /** The value of the call, given how the statements ended. */
  public Object resultOf(VirtualFrame frame, @Nullable Object returned) {
    if (isInitializer) {
      return frame.getArguments()[Arguments.RECEIVER];
    }
    return returned == null ? Nil.NIL : returned;
  }

  @Override
  public boolean hasTag(Class<? extends Tag> tag) {
    return tag == StandardTags.RootTag.class || tag == StandardTags.RootBodyTag.class;
  }
}
