package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import dev.trufflelox.nodes.ExpressionNode;
import java.util.List;

/** Fills temporary slots, then evaluates an expression that reads them. */
public final class SequenceNode extends ExpressionNode {
  @Children private final ExpressionNode[] steps;
  @Child private ExpressionNode result;

  private SequenceNode(ExpressionNode[] steps, ExpressionNode result) {
    this.steps = steps;
    this.result = result;
  }

  public static ExpressionNode of(List<ExpressionNode> steps, ExpressionNode result) {
    return steps.isEmpty()
        ? result
        : new SequenceNode(steps.toArray(new ExpressionNode[0]), result);
  }

  @Override
  public Object execute(VirtualFrame frame) {
    runSteps(frame);
    return result.execute(frame);
  }

  @Override
  public void executeVoid(VirtualFrame frame) {
    runSteps(frame);
    result.executeVoid(frame);
  }

  @ExplodeLoop
  private void runSteps(VirtualFrame frame) {
    for (ExpressionNode step : steps) {
      step.executeVoid(frame);
    }
  }
}
