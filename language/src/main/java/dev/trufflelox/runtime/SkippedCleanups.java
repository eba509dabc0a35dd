package dev.trufflelox.runtime;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.runtime.errors.ErrorInstances;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The {@code finally} blocks that the JVM's stack overflow has passed, which run once there is
 * room. The fields are public because a block is added at the end of the stack, where no call may
 * fit.
 */
public final class SkippedCleanups {
  public @Nullable Entry outermost;

  /** A {@code finally} block. */
  public interface Cleanup {
    void cleanUp(VirtualFrame frame);
  }

  /** A block and the variables of its call. */
  public static final class Entry {
    public @Nullable Entry inner;
    private final Cleanup cleanup;
    private final VirtualFrame frame;

    public Entry(Cleanup cleanup, VirtualFrame frame) {
      this.cleanup = cleanup;
      this.frame = frame;
    }
  }

  SkippedCleanups() {}

  /** As with nested {@code finally} blocks, the innermost runs first and the last error wins. */
  void run() {
    ArrayDeque<Entry> entries = new ArrayDeque<>();
    AbstractTruffleException pending = null;
    for (moveTo(entries); !entries.isEmpty(); moveTo(entries)) {
      Entry entry = entries.pop();
      try {
        entry.cleanup.cleanUp(entry.frame);
      } catch (AbstractTruffleException e) {
        if (!ErrorInstances.isCatchable(e)) {
          throw e;
        }
        pending = e;
      } catch (StackOverflowError e) {
        // The caller raises an overflow if nothing else is pending.
        pending = null;
      }
    }
    if (pending != null) {
      throw pending;
    }
  }

  private void moveTo(ArrayDeque<Entry> entries) {
    for (; outermost != null; outermost = outermost.inner) {
      entries.push(outermost);
    }
  }
}
