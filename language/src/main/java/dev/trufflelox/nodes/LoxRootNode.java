package dev.trufflelox.nodes;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.RootNode;
import dev.trufflelox.runtime.values.Language;

/** What a node knows of the root of its function. */
public abstract class LoxRootNode extends RootNode {
  @CompilationFinal private boolean expectsTools;

  protected LoxRootNode(Language language, FrameDescriptor frame) {
    super(language.asTruffleLanguage(), frame);
  }

  final void expectTools() {
    expectsTools = true;
  }

  /** Whether an instrument has attached to any node of this function. */
  public final boolean expectsTools() {
    return expectsTools;
  }
}
