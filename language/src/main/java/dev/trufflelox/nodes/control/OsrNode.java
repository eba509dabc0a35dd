package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.TruffleStackTrace;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RepeatingNode;
import dev.trufflelox.nodes.NodeLanguage;
import dev.trufflelox.nodes.warmup.LoopHeat;
import dev.trufflelox.nodes.warmup.WarmUp;
import org.jspecify.annotations.Nullable;

/**
 * Code inside a function that Truffle can compile on its own, while the function is still being
 * interpreted. That is on-stack replacement, or OSR. Truffle offers it for what a {@link LoopNode}
 * repeats: it counts the iterations, and jumps into the compiled code between two of them.
 */
abstract class OsrNode extends Node implements RepeatingNode {
  private static final double GOES_ON = 0.95;

  @Child private FrameCopyNode frameCopy;
  private final @Nullable LoopHeat heat;

  /** The slots below {@code outerSlots} belong to variables that outlive an iteration. */
  OsrNode(int outerSlots) {
    this.frameCopy = new FrameCopyNode(outerSlots);
    WarmUp warmUp = NodeLanguage.get(null).warmUp();
    this.heat = warmUp == null ? null : new LoopHeat(warmUp);
  }

  /** Returns one of {@link RepeatingNode}'s two statuses, or the completion of a statement. */
  abstract Object iterate(VirtualFrame frame);

  /** Returns a loop's condition, and tells the compiler that it mostly holds. */
  static boolean goesOn(boolean condition) {
    return CompilerDirectives.injectBranchProbability(GOES_ON, condition);
  }

  /** The completion of a statement, from what its {@link LoopNode} has returned. */
  static @Nullable Object completionOf(Object status) {
    return status == BREAK_LOOP_STATUS ? null : status;
  }

  @Override
  public final boolean executeRepeating(VirtualFrame frame) {
    return executeRepeatingWithValue(frame) == CONTINUE_LOOP_STATUS;
  }

  @Override
  public final Object executeRepeatingWithValue(VirtualFrame frame) {
    if (CompilerDirectives.inInterpreter()) {
      frameCopy.observe(frame);
      if (heat != null) {
        long start = heat.beginIteration();
        Object status = iterate(frame);
        heat.endIteration(this, start);
        return status;
      }
    } else if (!CompilerDirectives.isPartialEvaluationConstant(frame.getFrameDescriptor())) {
      return iterateOnInterpretersFrame(frame);
    }
    return iterate(frame);
  }

  /** OSR code did not make its frame, so the compiler knows nothing about that. */
  private Object iterateOnInterpretersFrame(VirtualFrame frame) {
    try {
      return frameCopy.isWorthwhile() ? finishOnCopy(frame) : iterate(frame);
    } catch (AbstractTruffleException exception) {
      // Left to unwind, Truffle would give this function's line to the hidden root of the OSR code.
      TruffleStackTrace.fillIn(exception);
      throw exception;
    }
  }

  /** Runs the remaining iterations, unless a deoptimisation hands them back to the interpreter. */
  private Object finishOnCopy(VirtualFrame frame) {
    VirtualFrame copy = frameCopy.copyOf(frame);
    try {
      Object status;
      do {
        TruffleSafepoint.poll(this);
        status = iterate(copy);
      } while (status == CONTINUE_LOOP_STATUS && CompilerDirectives.inCompiledCode());
      return status;
    } finally {
      frameCopy.copyBack(copy, frame);
    }
  }

  /** The code's name in a compilation trace. */
  @Override
  public final String toString() {
    return getRootNode().getName() + ":" + getEncapsulatingSourceSection().getStartLine();
  }
}
