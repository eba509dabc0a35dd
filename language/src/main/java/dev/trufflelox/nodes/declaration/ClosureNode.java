package dev.trufflelox.nodes.declaration;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.functions.FunctionCode;
import dev.trufflelox.runtime.functions.LoxFunction;

/** Makes a closure, for a function declaration, a function expression or a method. */
public final class ClosureNode extends ExpressionNode {
  private final FunctionCode code;
  @Children private final ExpressionNode[] captures;

  public ClosureNode(FunctionCode code, ExpressionNode[] captures) {
    this.code = code;
    this.captures = captures;
  }

  @Override
  @ExplodeLoop
  public LoxFunction execute(VirtualFrame frame) {
    Object[] captured =
        captures.length == 0 ? LoxFunction.NO_CAPTURES : new Object[captures.length];
    for (int i = 0; i < captures.length; i++) {
      captured[i] = captures[i].execute(frame);
    }
    return new LoxFunction(code, captured, Arguments.function(frame).globals());
  }
}
