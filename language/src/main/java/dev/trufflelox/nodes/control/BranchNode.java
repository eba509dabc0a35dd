package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.StatementNode;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/** One arm of an {@link IfNode}: a condition and a body, or the body of the final {@code else}. */
public final class BranchNode extends Node {
  @Child private @Nullable ExpressionNode condition;
  @Child StatementNode body;
  private final BranchCounter counter = new BranchCounter();
  private final UnseenBranches unseen;
  private final int outerSlots;

  /** Whether the compiler can make something of the body. */
  @CompilationFinal private boolean isBodyReady;

  /** Whether the body first ran in a detour, and was wrapped in an {@link OutlinedNode} then. */
  @CompilationFinal private boolean isLate;

  /** Ready and not late, so that {@link #executeBody} would add nothing to running the body. */
  @CompilationFinal boolean isPlain;

  /** The slots below {@code outerSlots} belong to variables that are declared outside the body. */
  public BranchNode(
      @Nullable ExpressionNode condition,
      StatementNode body,
      UnseenBranches unseen,
      int outerSlots) {
    this.condition = condition;
    this.body = body;
    this.unseen = unseen;
    this.outerSlots = outerSlots;
    this.isBodyReady = body.isTrivial();
    this.isPlain = isBodyReady;
  }

  boolean isConditionReady() {
    return condition == null || counter.hasCounted();
  }

  boolean holds(VirtualFrame frame) {
    return condition == null || counter.count(condition.test(frame));
  }

  @Nullable Object executeBody(VirtualFrame frame) {
    if (!isBodyReady) {
      if (CompilerDirectives.inCompiledCode()) {
        if (unseen.takesDetours()) {
          Object completion = interpretBody(frame.materialize());
          unseen.countDetour();
          return completion;
        }
        unseen.deoptimize(frame);
      }
      noteFirstRun();
    }
    if (CompilerDirectives.inCompiledCode() && isLate && body instanceof OutlinedNode outlined) {
      return outlined.executeInline(frame);
    }
    return body.execute(frame);
  }

  @TruffleBoundary(transferToInterpreterOnException = false)
  private @Nullable Object interpretBody(MaterializedFrame frame) {
    return executeBody(frame);
  }

  private void noteFirstRun() {
    Lock lock = getLock();
    lock.lock();
    try {
      if (unseen.takesDetours() && !isBodyReady) {
        // Compiled code will keep calling out to this body, so it should get compiled too.
        body = insert(new OutlinedNode(body, outerSlots));
        isLate = true;
      }
      isBodyReady = true;
      isPlain = !isLate;
    } finally {
      lock.unlock();
    }
  }
}
