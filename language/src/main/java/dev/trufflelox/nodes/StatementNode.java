package dev.trufflelox.nodes;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.GenerateWrapper;
import com.oracle.truffle.api.instrumentation.ProbeNode;
import com.oracle.truffle.api.instrumentation.StandardTags;
import com.oracle.truffle.api.instrumentation.Tag;
import org.jspecify.annotations.Nullable;

/**
 * A statement. It tells its parent how it ended by its result and not by an exception, because
 * throwing is slow in the interpreter, where every program starts.
 */
@GenerateWrapper
public abstract class StatementNode extends LoxNode {
  /** Returns null to go on, a {@link Jump}, or else the value of a {@code return}. */
  public abstract @Nullable Object execute(VirtualFrame frame);

  /** Whether it can be compiled without having run, because none of its nodes specialises. */
  public boolean isTrivial() {
    return false;
  }

  @Override
  public boolean hasTag(Class<? extends Tag> tag) {
    return tag == StandardTags.StatementTag.class;
  }

  @Override
  public final WrapperNode createWrapper(ProbeNode probe) {
    expectTools();
    return new StatementNodeWrapper(this, probe);
  }

  @GenerateWrapper.OutgoingConverter
  final @Nullable Object forTools(@Nullable Object completion) {
    return completion instanceof Jump ? null : completion;
  }

  /** A tool may put its own value in place of a {@code return}'s. */
  @GenerateWrapper.IncomingConverter
  final @Nullable Object fromTools(@Nullable Object completion) {
    return completion == null ? null : adopt(completion);
  }
}
