package dev.trufflelox.nodes.control;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.LoopNode;
import dev.trufflelox.nodes.StatementNode;
import org.jspecify.annotations.Nullable;

/**
 * The opposite of inlining: a statement that the compiled code around it calls, and that is
 * compiled on its own once it is hot. To Truffle it is a loop that ends in its first iteration, so
 * it shares its function's frame and line in a stack trace, as any {@link OsrNode} does.
 */
public final class OutlinedNode extends StatementNode {
  @Child private LoopNode loop;

  /** The slots below {@code outerSlots} belong to variables that outlive the statement. */
  public OutlinedNode(StatementNode statement, int outerSlots) {
    this.loop = Truffle.getRuntime().createLoopNode(new OnceNode(statement, outerSlots));
  }

  @Override
  public @Nullable Object execute(VirtualFrame frame) {
    return executeApart(frame.materialize());
  }

  @TruffleBoundary(transferToInterpreterOnException = false)
  private @Nullable Object executeApart(MaterializedFrame frame) {
    return OsrNode.completionOf(loop.execute(frame));
  }

  /** For a caller that wants the statement in its own compiled code after all. */
  @Nullable Object executeInline(VirtualFrame frame) {
    return ((OnceNode) loop.getRepeatingNode()).statement.execute(frame);
  }

  private static final class OnceNode extends OsrNode {
    private static final int RUNS_BEFORE_COMPILING = 1_000;

    /** More than Truffle's threshold for OSR. */
    private static final int MANY_ITERATIONS = 1 << 17;

    @Child private StatementNode statement;
    private int runs;

    OnceNode(StatementNode statement, int outerSlots) {
      super(outerSlots);
      this.statement = statement;
    }

    @Override
    Object iterate(VirtualFrame frame) {
      if (CompilerDirectives.inInterpreter() && ++runs >= RUNS_BEFORE_COMPILING) {
        // Truffle compiles only a loop that has run long and is about to go on.
        runs = 0;
        LoopNode.reportLoopCount(this, MANY_ITERATIONS);
        return CONTINUE_LOOP_STATUS;
      }
      Object completion = statement.execute(frame);
      return completion == null ? BREAK_LOOP_STATUS : completion;
    }
  }
}
