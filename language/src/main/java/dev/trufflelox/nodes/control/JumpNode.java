package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.Jump;
import dev.trufflelox.nodes.StatementNode;

/** {@code break;} or {@code continue;}. */
public final class JumpNode extends StatementNode {
  private final Jump jump;

  public JumpNode(Jump jump) {
    this.jump = jump;
  }

  @Override
  public boolean isTrivial() {
    return true;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return jump;
  }
}
