package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.TruffleStackTrace;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RepeatingNode;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.Jump;
import dev.trufflelox.nodes.NodeLanguage;
import dev.trufflelox.nodes.StatementNode;
import dev.trufflelox.nodes.warmup.LoopHeat;
import dev.trufflelox.nodes.warmup.WarmUp;
import org.jspecify.annotations.Nullable;

/** One round of a loop. */
final class RoundNode extends Node implements RepeatingNode {
  private static final double GOES_ON = 0.95;

  @Child private ExpressionNode condition;
  @Child private StatementNode body;
  @Child private @Nullable ExpressionNode increment;
  @Child private FrameCopyNode frameCopy;
  private final @Nullable LoopHeat heat;

  RoundNode(
      ExpressionNode condition,
      StatementNode body,
      @Nullable ExpressionNode increment,
      int outerSlots) {
    this.condition = condition;
    this.body = body;
    this.increment = increment;
    this.frameCopy = new FrameCopyNode(outerSlots);
    WarmUp warmUp = NodeLanguage.get(null).warmUp();
    this.heat = warmUp == null ? null : new LoopHeat(warmUp);
  }

  @Override
  public boolean executeRepeating(VirtualFrame frame) {
    return executeRepeatingWithValue(frame) == CONTINUE_LOOP_STATUS;
  }

  @Override
  public Object executeRepeatingWithValue(VirtualFrame frame) {
    if (CompilerDirectives.inInterpreter()) {
      frameCopy.observe(frame);
      if (heat != null) {
        long start = heat.beginRound();
        Object status = round(frame);
        heat.endRound(this, start);
        return status;
      }
    } else if (!CompilerDirectives.isPartialEvaluationConstant(frame.getFrameDescriptor())) {
      return onInterpretersFrame(frame);
    }
    return round(frame);
  }

  /** For a loop that was compiled on its own, while its function is still being interpreted. */
  private Object onInterpretersFrame(VirtualFrame frame) {
    try {
      return frameCopy.isWorthwhile() ? finishOnCopy(frame) : round(frame);
    } catch (AbstractTruffleException exception) {
      // Left to unwind, Truffle would give this function's line to the loop's hidden root.
      TruffleStackTrace.fillIn(exception);
      throw exception;
    }
  }

  private Object round(VirtualFrame frame) {
    if (!CompilerDirectives.injectBranchProbability(GOES_ON, condition.test(frame))) {
      return BREAK_LOOP_STATUS;
    }
    Object completion = body.execute(frame);
    if (completion != null && completion != Jump.CONTINUE) {
      return completion == Jump.BREAK ? BREAK_LOOP_STATUS : completion;
    }
    if (increment != null) {
      increment.executeVoid(frame);
    }
    return CONTINUE_LOOP_STATUS;
  }

  /** Runs the remaining rounds, unless the code is thrown away and the interpreter takes over. */
  private Object finishOnCopy(VirtualFrame frame) {
    VirtualFrame copy = frameCopy.copyOf(frame);
    try {
      Object status;
      do {
        TruffleSafepoint.poll(this);
        status = round(copy);
      } while (status == CONTINUE_LOOP_STATUS && CompilerDirectives.inCompiledCode());
      return status;
    } finally {
      frameCopy.copyBack(copy, frame);
    }
  }

  /** The name of the loop in a compilation trace. */
  @Override
  public String toString() {
    return getRootNode().getName() + ":" + getEncapsulatingSourceSection().getStartLine();
  }
}
