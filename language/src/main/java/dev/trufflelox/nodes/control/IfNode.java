package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/** An {@code if}. Its {@code else if}s stand side by side, so that a long chain is not deep. */
public final class IfNode extends StatementNode {
  @Children private final BranchNode[] branches;
  private final UnseenBranches unseen;

  public IfNode(BranchNode[] branches, UnseenBranches unseen) {
    this.branches = branches;
    this.unseen = unseen;
  }

  @Override
  @ExplodeLoop(kind = ExplodeLoop.LoopExplosionKind.FULL_UNROLL_UNTIL_RETURN)
  public @Nullable Object execute(VirtualFrame frame) {
    for (int i = 0; i < branches.length; i++) {
      BranchNode branch = branches[i];
      if (CompilerDirectives.inCompiledCode() && !branch.isConditionReady()) {
        if (unseen.takesDetours()) {
          Object completion = interpretFrom(i, frame.materialize());
          unseen.countDetour();
          return completion;
        }
        unseen.deoptimize(frame);
      }
      if (branch.holds(frame)) {
        return branch.isPlain ? branch.body.execute(frame) : branch.executeBody(frame);
      }
    }
    return null;
  }

  @TruffleBoundary(transferToInterpreterOnException = false)
  private @Nullable Object interpretFrom(int first, MaterializedFrame frame) {
    for (int i = first; i < branches.length; i++) {
      if (branches[i].holds(frame)) {
        return branches[i].executeBody(frame);
      }
    }
    return null;
  }
}
