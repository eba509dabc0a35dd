package dev.trufflelox.nodes.expression;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.profiles.BranchProfile;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.values.LoxString;

/** {@code 'a${b}c'}. */
public final class InterpolationNode extends ExpressionNode {
  @Children private final ExpressionNode[] parts;
  private final BranchProfile tooLong = BranchProfile.create();

  /** There is at least one part, and each gives a string. */
  public InterpolationNode(ExpressionNode[] parts) {
    this.parts = parts;
  }

  @Override
  @ExplodeLoop
  public Object execute(VirtualFrame frame) {
    LoxString joined = (LoxString) parts[0].execute(frame);
    for (int i = 1; i < parts.length; i++) {
      LoxString part = (LoxString) parts[i].execute(frame);
      if (!joined.canConcat(part)) {
        tooLong.enter();
        throw Errors.stringTooLong(this);
      }
      joined = joined.concat(part);
    }
    return joined;
  }
}
