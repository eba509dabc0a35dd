package dev.trufflelox.nodes.warmup;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.RootNode;
import org.jspecify.annotations.Nullable;

/**
 * What the warm-up has to know of Truffle's compiler, and Truffle has no API for. An upgrade could
 * undo either answer without an error, so a test checks both.
 */
public final class CompilerQueue {
  private CompilerQueue() {}

  /** Whether a compilation is under way. */
  public static boolean isBusy() {
    Thread[] threads = new Thread[Thread.activeCount()];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (threads[i].getName().startsWith("TruffleCompilerThread")
          && threads[i].getState() == Thread.State.RUNNABLE) {
        return true;
      }
    }
    return false;
  }

  /** The hidden root that stands for a {@code LoopNode} in the queue, once it has joined. */
  public static @Nullable RootNode rootOf(Node loop) {
    for (Object property : NodeUtil.collectNodeProperties(loop).values()) {
      if (property instanceof RootCallTarget queued) {
        return queued.getRootNode();
      }
    }
    return null;
  }
}
