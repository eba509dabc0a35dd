package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.profiles.BranchProfile;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.runtime.errors.ErrorInstances;
import dev.trufflelox.runtime.errors.Rethrows;
import dev.trufflelox.runtime.objects.LoxInstance;
import dev.trufflelox.runtime.values.LoxError;
import org.jspecify.annotations.Nullable;

/** {@code try {} catch (e) {}}. */
public final class TryCatchNode extends StatementNode {
  @Child private StatementNode body;
  @Child private StatementNode handler;
  private final int caughtSlot;
  private final BranchProfile catches = BranchProfile.create();
  private final BranchProfile catchesError = BranchProfile.create();
  private final BranchProfile handlerThrows = BranchProfile.create();

  /** The handler finds the caught value in the slot. */
  public TryCatchNode(StatementNode body, int caughtSlot, StatementNode handler) {
    this.body = body;
    this.caughtSlot = caughtSlot;
    this.handler = handler;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    try {
      return body.execute(frame);
    } catch (AbstractTruffleException exception) {
      catches.enter();
      // Truffle polls when a call returns, which in recursion through handlers none may do.
      TruffleSafepoint.poll(this);
      Object caught = exception instanceof LoxError error ? error.thrownValue() : null;
      if (caught == null) {
        catchesError.enter();
        if (!ErrorInstances.isCatchable(exception)) {
          throw exception;
        }
        caught = ErrorInstances.describing(exception, this);
      }
      if (caught instanceof LoxInstance instance && instance.origin() == null) {
        instance.setOrigin(exception);
      }
      return handle(frame, exception, caught);
    }
  }

  /**
   * A rethrow resumes the original exception, whose trace Truffle then extends from this frame. One
   * that comes after the handler has ended is left to {@link Rethrows}.
   */
  private @Nullable Object handle(
      VirtualFrame frame, AbstractTruffleException original, Object caught) {
    frame.setObject(caughtSlot, caught);
    try {
      return handler.execute(frame);
    } catch (LoxError error) {
      handlerThrows.enter();
      if (original instanceof LoxError own && ThrowNode.isRethrow(error, caught)) {
        throw own.carrying(caught);
      }
      throw error;
    }
  }
}
