package dev.trufflelox.nodes.declaration;

import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.runtime.LoxContext;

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
