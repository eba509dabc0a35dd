package dev.trufflelox.nodes.call;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.runtime.values.Language;

/** A tree that calls the callee among its {@link Arguments}, for a caller that has no tree. */
final class DispatchRootNode extends RootNode {
  @Child private DispatchNode dispatch = DispatchNode.create();

  DispatchRootNode(Language language) {
    super(language.asTruffleLanguage());
  }

  @Override
  public Object execute(VirtualFrame frame) {
    Object[] arguments = frame.getArguments();
    return dispatch.execute(arguments[Arguments.FUNCTION], arguments);
  }

  @Override
  public boolean isInternal() {
    return true;
  }
}
