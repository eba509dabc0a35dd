package dev.trufflelox.nodes;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.GenerateInline;
import com.oracle.truffle.api.dsl.ImportStatic;
import com.oracle.truffle.api.dsl.Introspectable;
import com.oracle.truffle.api.dsl.TypeSystemReference;
import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.instrumentation.InstrumentableNode;
import com.oracle.truffle.api.interop.NodeLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.Values;
import org.jspecify.annotations.Nullable;

/**
 * A statement or an expression.
 *
 * <p>A Truffle interpreter is a tree of nodes, each with a method that executes it. Fields marked
 * {@code @Child}, {@code @Children} or {@code @CompilationFinal}, and final ones, are constants to
 * the compiler, so it can turn the tree of one function into machine code for that function. A node
 * that changes such a field first deoptimises: it leaves compiled code for the interpreter.
 *
 * <p>Tools such as the debugger put a wrapper around the nodes that they watch. They see only nodes
 * that have a place in the source.
 */
@Introspectable
@TypeSystemReference(LoxTypes.class)
@ImportStatic({CacheLimits.class, Values.class})
@GenerateInline(value = false, inherit = true)
@ExportLibrary(NodeLibrary.class)
public abstract class LoxNode extends Node implements InstrumentableNode {
  private static final int NOWHERE = -1;

  private int start = NOWHERE;
  private int anchor;
  private int end;

  /**
   * Sets the node's char offsets. The anchor is the end of the token on whose line the book reports
   * an error, such as the operator of an expression that goes on over several lines.
   */
  public final void locate(int start, int anchor, int end) {
    this.start = start;
    this.anchor = anchor;
    this.end = end;
  }

  @Override
  @TruffleBoundary
  public final @Nullable SourceSection getSourceSection() {
    if (this instanceof WrapperNode wrapper) {
      return wrapper.getDelegateNode().getSourceSection();
    }
    if (start == NOWHERE) {
      return null;
    }
    Source source = getRootNode().getSourceSection().getSource();
    boolean endsOnAnchorLine =
        anchor == end || source.getLineNumber(anchor - 1) == source.getLineNumber(end - 1);
    return source.createSection(start, (endsOnAnchorLine ? end : anchor) - start);
  }

  @Override
  public final boolean isInstrumentable() {
    return start != NOWHERE;
  }

  /** For {@code createWrapper}: from now on a tool may look at this function's frames. */
  protected final void expectTools() {
    ((LoxRootNode) getRootNode()).expectTools();
    forbidShortcut();
  }

  /** For a node that takes a {@link Shortcut}: from now on it must call its children. */
  protected void dropShortcuts() {}

  /** Makes the parent call this node. */
  protected final void forbidShortcut() {
    CompilerDirectives.transferToInterpreterAndInvalidate();
    if (getParent() instanceof LoxNode parent) {
      parent.dropShortcuts();
    }
  }

  /** Makes a Lox value of one that a tool supplies, which may be an int or a Java string. */
  @TruffleBoundary
  protected static Object adopt(Object value) {
    return ToLoxNode.getUncached().execute(value);
  }

  @ExportMessage
  final boolean hasScope(@Nullable Frame frame) {
    return true;
  }

  @ExportMessage
  final Object getScope(@Nullable Frame frame, boolean onEnter) {
    return scopeIn(frame == null ? null : frame.materialize());
  }

  @TruffleBoundary
  private Object scopeIn(@Nullable MaterializedFrame frame) {
    return NodeLanguage.get(this).localScope(this, frame);
  }
}
