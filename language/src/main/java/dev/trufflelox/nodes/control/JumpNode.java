package dev.trufflelox.nodes.control;

import dev.trufflelox.nodes.Jump;
import dev.trufflelox.nodes.StatementNode;
import com.oracle.truffle.api.frame.VirtualFrame;

/** {@code break;} or {@code continue;}. */
public final class JumpNode extends StatementNode {
  private final Jump jump;

  public JumpNode(Jump jump) {
    this.jump = jump;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return jump;
  }
}
