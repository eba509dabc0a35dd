package dev.trufflelox.nodes;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.trufflelox.runtime.functions.Arguments;

/**
 * Lets a node read an operand that is a plain variable, without a call to the operand's node. That
 * halves the interpreter's calls, and what partial evaluation has to inline. Bytecode interpreters
 * get the same from superinstructions.
 *
 * <p>A shortcut is an {@code int}, so that it lies in the node that takes it: a frame slot, the
 * complement of an index into the arguments, or {@link #NONE}. The operand's node stays in the
 * tree, for tools and for the cases that the shortcut does not cover.
 */
public final class Shortcut {
  /** No variable lives at this index, where a call passes the callee. */
  public static final int NONE = ~Arguments.FUNCTION;

  private Shortcut() {}

  public static int toSlot(int slot) {
    return slot;
  }

  public static int toArgument(int index) {
    return ~index;
  }

  /** After the exception, the caller should drop the shortcut, or it will deoptimise again. */
  public static double number(VirtualFrame frame, int shortcut, ExpressionNode operand)
      throws UnexpectedResultException {
    if (shortcut >= 0) {
      return frame.expectDouble(shortcut);
    }
    return shortcut == NONE
        ? operand.executeDouble(frame)
        : LoxTypesGen.expectDouble(frame.getArguments()[~shortcut]);
  }

  /**
   * For an operand that is seldom a number. If it is one, the node's parent drops its shortcuts.
   */
  public static Object object(VirtualFrame frame, int shortcut, ExpressionNode operand) {
    if (shortcut < 0) {
      return shortcut == NONE ? operand.execute(frame) : frame.getArguments()[~shortcut];
    }
    try {
      return frame.expectObject(shortcut);
    } catch (UnexpectedResultException e) {
      operand.forbidShortcut();
      return e.getResult();
    }
  }
}
