package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.dsl.NeverDefault;
import com.oracle.truffle.api.nodes.Node;

/**
 * Lets a builtin walk whatever {@code for} can, by the same {@link Iteration} steps. Any of them
 * may run Lox code.
 */
public final class WalkNode extends Node {
  @Child private Iteration.StartNode start = Iteration.StartNode.withoutOperand();
  @Child private Iteration.HasNextNode hasNext = Iteration.HasNextNode.withoutOperand();
  @Child private Iteration.NextNode next = Iteration.NextNode.withoutOperand();

  private WalkNode() {}

  @NeverDefault
  public static WalkNode create() {
    return new WalkNode();
  }

  /** Returns the cursor for the other two methods, or fails as {@code for} does. */
  public Object start(Object iterable) {
    return start.executeWith(iterable);
  }

  /** Call it once before each {@link #next}. It lets the host interrupt the walk. */
  public boolean hasNext(Object cursor) {
    TruffleSafepoint.poll(this);
    return hasNext.executeWith(cursor);
  }

  public Object next(Object cursor) {
    return next.executeWith(cursor);
  }
}
