package dev.trufflelox.nodes;

import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.nodes.warmup.WarmUp;
import dev.trufflelox.runtime.values.Language;
import org.jspecify.annotations.Nullable;

/** The language as nodes see it, which is a little more than the runtime does. */
public interface NodeLanguage extends Language {
  static NodeLanguage get(@Nullable Node node) {
    return (NodeLanguage) Language.get(node);
  }

  /** Null without the option {@code lox.WarmUp}, and on a shared engine. */
  @Nullable WarmUp warmUp();

  /** Whether a debugger may yet attach to the current context. */
  boolean isDebuggable();

  /** The variables that a debugger sees at a node. */
  Object localScope(LoxNode node, @Nullable MaterializedFrame frame);
}
