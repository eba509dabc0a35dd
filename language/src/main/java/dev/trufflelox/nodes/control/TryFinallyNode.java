package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.profiles.BranchProfile;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.runtime.LoxContext;
import dev.trufflelox.runtime.SkippedCleanups;
import dev.trufflelox.runtime.errors.ErrorInstances;
import org.jspecify.annotations.Nullable;

/** {@code try {} finally {}}. A jump or an error in the second block replaces one in the first. */
public final class TryFinallyNode extends StatementNode implements SkippedCleanups.Cleanup {
  @Child private StatementNode body;
  @Child private StatementNode cleanup;
  private final BranchProfile fails = BranchProfile.create();

  public TryFinallyNode(StatementNode body, StatementNode cleanup) {
    this.body = body;
    this.cleanup = cleanup;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    Object completion = null;
    AbstractTruffleException pending = null;
    // Made ahead for want of room after an overflow. Compiled code never allocates the entry.
    SkippedCleanups skipped = LoxContext.get(this).stackReserve().skippedCleanups();
    SkippedCleanups.Entry entry = new SkippedCleanups.Entry(this, frame);
    try {
      completion = body.execute(frame);
    } catch (AbstractTruffleException exception) {
      fails.enter();
      TruffleSafepoint.poll(this);
      if (!ErrorInstances.isCatchable(exception)) {
        throw exception;
      }
      pending = exception;
    } catch (StackOverflowError overflow) {
      try {
        // A compiled frame can't be kept. Even this call may overflow.
        CompilerDirectives.transferToInterpreter();
      } finally {
        entry.inner = skipped.outermost;
        skipped.outermost = entry;
      }
      throw overflow;
    }
    Object replacement = cleanup.execute(frame);
    if (replacement != null) {
      return replacement;
    }
    if (pending != null) {
      throw pending;
    }
    return completion;
  }

  @Override
  public void cleanUp(VirtualFrame frame) {
    cleanup.execute(frame);
  }
}
