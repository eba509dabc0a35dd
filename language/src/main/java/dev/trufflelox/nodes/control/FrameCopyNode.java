package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import dev.trufflelox.nodes.LoxRootNode;
import dev.trufflelox.nodes.NodeLanguage;
import dev.trufflelox.runtime.collections.RangeIterator;
import org.jspecify.annotations.Nullable;

/**
 * Lets OSR code keep its variables in registers. Such code is handed the interpreter's frame, which
 * is on the heap, so every write would be a store and every object would escape. It works on a copy
 * that escape analysis can remove, and writes that back.
 */
final class FrameCopyNode extends Node {
  private static final byte NUMBER = 1;
  private static final byte OBJECT = 2;

  /** Only its slot refers to a range's cursor, so that can be copied too, into registers. */
  private static final byte RANGE_CURSOR = 4;

  /** Past this, the copying code would outweigh most loops. */
  private static final int MAX_SLOTS = 128;

  private final int slots;

  /** For each slot, the kinds of value that it has held at the start of an iteration. */
  @CompilationFinal(dimensions = 1)
  private byte @Nullable [] kinds;

  @CompilationFinal private @Nullable LoxRootNode root;
  @CompilationFinal private boolean needsRealFrame;

  FrameCopyNode(int slots) {
    this.slots = slots;
  }

  /** Takes a first guess at the kinds, so that the compiled code seldom meets a new one. */
  void observe(VirtualFrame frame) {
    if (kinds == null) {
      byte[] seen = new byte[Math.min(slots, MAX_SLOTS)];
      for (int slot = 0; slot < seen.length; slot++) {
        seen[slot] =
            frame.isDouble(slot)
                ? NUMBER
                : frame.getObject(slot) instanceof RangeIterator ? RANGE_CURSOR : OBJECT;
      }
      root = (LoxRootNode) getRootNode();
      // After a stack overflow, a finally block may run when the copy has been written back.
      needsRealFrame =
          NodeLanguage.get(this).isDebuggable()
              || NodeUtil.findFirstNodeInstance(getParent(), TryFinallyNode.class) != null;
      kinds = seen;
    }
  }

  /**
   * A debugger has to find the current values in the real frame. Once it has attached it is too
   * late for that: the iteration that is under way keeps its copy.
   */
  boolean isWorthwhile() {
    return slots <= MAX_SLOTS
        && !needsRealFrame
        && kinds != null
        && root != null
        && !root.expectsTools();
  }

  @ExplodeLoop
  @SuppressWarnings("NullAway") // Runs only if isWorthwhile.
  VirtualFrame copyOf(VirtualFrame frame) {
    VirtualFrame copy =
        Truffle.getRuntime().createVirtualFrame(frame.getArguments(), root.getFrameDescriptor());
    for (int slot = 0; slot < slots; slot++) {
      if (frame.isDouble(slot)) {
        expect(kinds, slot, NUMBER);
        copy.setDouble(slot, frame.getDouble(slot));
      } else if (kinds[slot] == RANGE_CURSOR
          && frame.getObject(slot) instanceof RangeIterator range) {
        copy.setObject(slot, new RangeIterator(range));
      } else {
        expect(kinds, slot, OBJECT);
        copy.setObject(slot, frame.getObject(slot));
      }
      // The head of a list that the loop walks along must not keep the whole list alive.
      frame.setObject(slot, null);
    }
    return copy;
  }

  private static void expect(byte[] kinds, int slot, byte kind) {
    if ((kinds[slot] & kind) == 0) {
      CompilerDirectives.transferToInterpreterAndInvalidate();
      kinds[slot] |= kind;
    }
  }

  @ExplodeLoop
  void copyBack(VirtualFrame copy, VirtualFrame frame) {
    for (int slot = 0; slot < slots; slot++) {
      if (copy.isDouble(slot)) {
        frame.setDouble(slot, copy.getDouble(slot));
      } else {
        frame.setObject(slot, copy.getObject(slot));
      }
    }
  }
}
