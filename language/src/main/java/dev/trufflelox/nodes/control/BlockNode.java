package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.StatementNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements in a row, and the frame slots of the variables that they declare. */
public final class BlockNode extends StatementNode {
  @Children private final StatementNode[] statements;
  private final int firstSlot;
  private final int endSlot;

  public BlockNode(List<StatementNode> statements, int firstSlot, int endSlot) {
    this.statements = statements.toArray(new StatementNode[0]);
    this.firstSlot = firstSlot;
    this.endSlot = endSlot;
  }

  @Override
  public boolean isTrivial() {
    return statements.length == 0 || (statements.length == 1 && statements[0].isTrivial());
  }

  @Override
  @ExplodeLoop(kind = ExplodeLoop.LoopExplosionKind.FULL_UNROLL_UNTIL_RETURN)
  public @Nullable Object execute(VirtualFrame frame) {
    for (StatementNode statement : statements) {
      Object completion = statement.execute(frame);
      if (completion != null) {
        forgetVariables(frame, firstSlot, endSlot);
        return completion;
      }
    }
    forgetVariables(frame, firstSlot, endSlot);
    return null;
  }

  /** An object in a dead slot would stay alive, and could not be optimised away at a merge. */
  @ExplodeLoop
  static void forgetVariables(VirtualFrame frame, int firstSlot, int endSlot) {
    for (int slot = firstSlot; slot < endSlot; slot++) {
      frame.setObject(slot, null);
    }
  }
}
