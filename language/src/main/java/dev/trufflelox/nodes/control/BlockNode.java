package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Statements in a row, and the frame slots of the variables that they declare. */
public final class BlockNode extends StatementNode {
  @Children private final StatementNode[] statements;

  /** For each statement that only runs an expression, that expression: a shortcut past one call. */
  @CompilationFinal(dimensions = 1)
  private final @Nullable ExpressionNode[] effects;

  private final int firstSlot;
  private final int endSlot;

  public BlockNode(List<StatementNode> statements, int firstSlot, int endSlot) {
    this.statements = statements.toArray(new StatementNode[0]);
    this.effects = new ExpressionNode[this.statements.length];
    for (int i = 0; i < effects.length; i++) {
      if (this.statements[i] instanceof ExpressionStatementNode statement) {
        effects[i] = statement.expression();
      }
    }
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
    for (int i = 0; i < effects.length; i++) {
      ExpressionNode effect = effects[i];
      if (effect != null) {
        effect.executeVoid(frame);
        continue;
      }
      Object completion = statements[i].execute(frame);
      if (completion != null) {
        forgetVariables(frame, firstSlot, endSlot);
        return completion;
      }
    }
    forgetVariables(frame, firstSlot, endSlot);
    return null;
  }

  @Override
  protected void dropShortcuts() {
    Arrays.fill(effects, null);
  }

  /** An object in a dead slot would stay alive, and could not be optimised away at a merge. */
  @ExplodeLoop
  static void forgetVariables(VirtualFrame frame, int firstSlot, int endSlot) {
    for (int slot = firstSlot; slot < endSlot; slot++) {
      frame.setObject(slot, null);
    }
  }
}
