package dev.trufflelox.runtime.errors;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.TruffleStackTraceElement;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxError;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a function in a trace. Truffle has no way to set an exception's trace, so one is
 * built by throwing the exception out of a stand-in for each frame.
 */
final class TraceReplay extends RootNode {
  private final RootNode function;

  private TraceReplay(RootNode function) {
    super(Language.get(null).asTruffleLanguage());
    this.function = function;
  }

  /** Adds the frames, innermost first, to an error that is located in the first of them. */
  static LoxError through(List<TruffleStackTraceElement> frames, LoxError error) {
    Map<RootNode, CallTarget> standIns = new HashMap<>();
    for (int i = 0; i < frames.size(); i++) {
      CallTarget standIn =
          standIns.computeIfAbsent(
              rootOf(frames.get(i)), function -> new TraceReplay(function).getCallTarget());
      Node caller = i + 1 < frames.size() ? frames.get(i + 1).getLocation() : null;
      try {
        standIn.call(caller, error);
      } catch (LoxError oneFrameLonger) {
        // That was the purpose of the call.
      }
    }
    return error;
  }

  /** The function that a frame's location lies in. */
  static RootNode rootOf(TruffleStackTraceElement frame) {
    RootNode root = frame.getLocation() == null ? null : frame.getLocation().getRootNode();
    return root == null ? frame.getTarget().getRootNode() : root;
  }

  @Override
  public Object execute(VirtualFrame frame) {
    throw (LoxError) frame.getArguments()[0];
  }

  @Override
  public @Nullable String getName() {
    return function.getName();
  }

  @Override
  public @Nullable SourceSection getSourceSection() {
    return function.getSourceSection();
  }

  @Override
  public boolean isInternal() {
    return function.isInternal() || function.getLanguageInfo() == null;
  }

  @Override
  protected boolean isInstrumentable() {
    return false;
  }
}
