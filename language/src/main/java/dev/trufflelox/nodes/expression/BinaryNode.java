package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.NumberSpeculationNode;
import dev.trufflelox.nodes.Shortcut;

/** An operator with two operands, which are usually numbers. */
abstract class BinaryNode extends NumberSpeculationNode {
  /** The shortcut to a number literal on the right. */
  static final int LITERAL = Integer.MIN_VALUE;

  @Child ExpressionNode left;
  @Child ExpressionNode right;
  @CompilationFinal int leftShortcut;
  @CompilationFinal int rightShortcut;
  final double literal;

  BinaryNode(ExpressionNode left, ExpressionNode right) {
    this.left = left;
    this.right = right;
    this.leftShortcut = left.shortcut();
    this.rightShortcut = right instanceof NumberNode ? LITERAL : right.shortcut();
    this.literal = right instanceof NumberNode number ? number.value() : 0;
  }

  /** Whether the node expects numbers from now on, and so may unbox these two. */
  final boolean learnsNumbers(Object a, Object b) {
    return !isSettled() && learn(a instanceof Double && b instanceof Double);
  }

  @Override
  protected final void dropShortcuts() {
    leftShortcut = Shortcut.NONE;
    rightShortcut = Shortcut.NONE;
  }
}
