package dev.trufflelox.nodes.control;

import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.LoxContext;
import com.oracle.truffle.api.frame.VirtualFrame;

/** The module that an {@code import} names. */
public final class ImportNode extends ExpressionNode {
  private final String path;

  public ImportNode(String path) {
    this.path = path;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    return LoxContext.get(this).modules().load(path, this);
  }
}
