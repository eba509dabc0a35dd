package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.PredicateNode;
import dev.trufflelox.nodes.Shortcut;
import dev.trufflelox.runtime.values.Nil;

/** {@code a == nil} or {@code a != nil}, which need no types. */
public final class IsNilNode extends PredicateNode {
  @Child private ExpressionNode operand;

  private final boolean isNegated;
  @CompilationFinal private int shortcut;

  public IsNilNode(ExpressionNode operand, boolean isNegated) {
    this.operand = operand;
    this.isNegated = isNegated;
    this.shortcut = operand.shortcut();
  }

  @Override
  public boolean test(VirtualFrame frame) {
    return (Shortcut.object(frame, shortcut, operand) == Nil.NIL) != isNegated;
  }

  @Override
  protected void dropShortcuts() {
    shortcut = Shortcut.NONE;
  }
}
