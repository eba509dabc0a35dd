package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.Tag;
import dev.trufflelox.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/** The block that a {@code catch} guards. Its tag tells a debugger which errors will be caught. */
public final class TryBlockNode extends StatementNode {
  @Child private StatementNode block;

  public TryBlockNode(StatementNode block) {
    this.block = block;
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    return block.execute(frame);
  }

  @Override
  public boolean hasTag(Class<? extends Tag> tag) {
    return tag == StandardTags.TryBlockTag.class;
  }
}
