package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.LoopNode;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.Jump;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.runtime.collections.RangeIterator;
import org.jspecify.annotations.Nullable;

/**
 * The loop of {@code for (var x in xs)}, once its cursor is in a slot. It takes the steps of {@link
 * Iteration}, but counts through a range by itself: the interpreter's calls of those nodes would
 * make that slower than a loop that counts by hand.
 */
public final class ForInNode extends StatementNode {
  /** For a loop whose variable is not simply a slot: it is a pattern, or lives in a cell. */
  public static final int NO_SLOT = -1;

  @Child private LoopNode loop;

  /**
   * The cursor's slot is the last that outlives an iteration. The loop's own variables follow it.
   *
   * @param declaration gives them the next element
   */
  public ForInNode(
      int cursorSlot,
      int variableSlot,
      int endSlot,
      ExpressionNode hasNext,
      StatementNode declaration,
      StatementNode body) {
    this.loop =
        Truffle.getRuntime()
            .createLoopNode(
                new StepNode(cursorSlot, variableSlot, endSlot, hasNext, declaration, body));
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    return OsrNode.completionOf(loop.execute(frame));
  }

  private static final class StepNode extends OsrNode {
    private final int cursorSlot;
    private final int variableSlot;
    private final int endSlot;
    @Child private ExpressionNode hasNext;
    @Child private StatementNode declaration;
    @Child private StatementNode body;

    /** Whether every cursor so far has been a range's. */
    @CompilationFinal private boolean isCounting;

    StepNode(
        int cursorSlot,
        int variableSlot,
        int endSlot,
        ExpressionNode hasNext,
        StatementNode declaration,
        StatementNode body) {
      super(cursorSlot + 1);
      this.cursorSlot = cursorSlot;
      this.variableSlot = variableSlot;
      this.endSlot = endSlot;
      this.hasNext = hasNext;
      this.declaration = declaration;
      this.body = body;
      this.isCounting = variableSlot != NO_SLOT;
    }

    @Override
    Object iterate(VirtualFrame frame) {
      if (isCounting && frame.getObject(cursorSlot) instanceof RangeIterator range) {
        if (!goesOn(range.advance())) {
          return BREAK_LOOP_STATUS;
        }
        frame.setDouble(variableSlot, range.number());
      } else {
        if (isCounting) {
          CompilerDirectives.transferToInterpreterAndInvalidate();
          isCounting = false;
        }
        if (!goesOn(hasNext.test(frame))) {
          return BREAK_LOOP_STATUS;
        }
        declaration.execute(frame);
      }
      Object completion = body.execute(frame);
      // In the interpreter a number left in its slot does no harm.
      if (!isCounting || CompilerDirectives.inCompiledCode()) {
        BlockNode.forgetVariables(frame, cursorSlot + 1, endSlot);
      }
      if (completion == null || completion == Jump.CONTINUE) {
        return CONTINUE_LOOP_STATUS;
      }
      return completion == Jump.BREAK ? BREAK_LOOP_STATUS : completion;
    }
  }
}
