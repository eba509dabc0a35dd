package dev.trufflelox.nodes.root;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.nodes.ExpressionNode;
import dev.trufflelox.nodes.FunctionBodyNode;
import dev.trufflelox.nodes.LoxRootNode;
import dev.trufflelox.nodes.NodeLanguage;
import dev.trufflelox.nodes.property.ProbeKeyNode;
import dev.trufflelox.nodes.warmup.FunctionHeat;
import dev.trufflelox.nodes.warmup.WarmUp;
import dev.trufflelox.runtime.CallDepth;
import dev.trufflelox.runtime.LoxContext;
import org.jspecify.annotations.Nullable;

/**
 * The root of a function's tree, or of a file's top level. It is the unit that Truffle compiles.
 *
 * <p>Truffle counts a root's calls and loop iterations. Once it is hot, Graal treats its nodes as
 * constants and inlines their {@code execute} methods into one another until only the work of this
 * one Lox function is left. That is partial evaluation.
 */
public final class FunctionRootNode extends LoxRootNode {
  /** In nodes: about half of what the launcher lets the compiler inline. */
  private static final int LARGE_IF_INLINED = 400;

  @Child private ExpressionNode body;

  /** The body, without the wrapper that a tool may put around it. */
  @CompilationFinal private FunctionBodyNode plainBody;

  private final String name;
  private final SourceSection section;

  /** Null on a shared engine, where each call has to ask its context. */
  private final @Nullable CallDepth onlyCallDepth;

  /** Null without the option {@code lox.WarmUp}. */
  private final @Nullable FunctionHeat heat;

  @CompilationFinal private boolean isRecursive;

  public FunctionRootNode(
      NodeLanguage language,
      FrameDescriptor frame,
      FunctionBodyNode body,
      String name,
      SourceSection section) {
    super(language, frame);
    this.body = body;
    this.plainBody = body;
    this.name = name;
    this.section = section;
    this.onlyCallDepth = language.isSingleContext() ? LoxContext.get(null).callDepth() : null;

    WarmUp warmUp = language.warmUp();
    this.heat = warmUp == null ? null : new FunctionHeat(warmUp);
  }

  @Override
  public Object execute(VirtualFrame frame) {
    // Only recursion can exhaust the stack, so most inlined calls go uncounted.
    CallDepth depth = null;
    int room = 0;
    if (CompilerDirectives.inInterpreter()
        || CompilerDirectives.inCompilationRoot()
        || isRecursive) {
      depth = onlyCallDepth != null ? onlyCallDepth : LoxContext.get(this).callDepth();
      room = depth.enter();
    }
    try {
      long start = CompilerDirectives.inInterpreter() && heat != null ? heat.enter() : 0;
      FunctionBodyNode plain = plainBody;
      Object result =
          body == plain
              ? plain.resultOf(frame, plain.statements().execute(frame))
              : body.execute(frame);
      if (CompilerDirectives.inInterpreter() && heat != null) {
        heat.leave(this, start);
      }
      return result;
    } finally {
      if (depth != null) {
        depth.leave(room);
      }
    }
  }

  /** The compiler asks before it compiles or inlines the function, and skips it on false. */
  @Override
  protected boolean prepareForCompilation(boolean isRoot, int tier, boolean isLastTier) {
    if (isRoot) {
      return heat == null || heat.stillNeedsCompiling();
    }
    isRecursive = isRecursive || CallGraph.isRecursive(this);
    if (isRecursive && (usesMaps() || CallGraph.isRecursiveSwitch(this))) {
      return false;
    }
    if (heat != null) {
      // Its own code has used most of the budget, and a second copy would only take as long again.
      if (heat.hasOwnCode() && CallGraph.expandsBeyond(this, LARGE_IF_INLINED)) {
        return false;
      }
      heat.noteInlined();
    }
    return true;
  }

  /**
   * Unrolling a memoised recursion multiplies its compile time, and the lookups outweigh its calls.
   */
  private boolean usesMaps() {
    return heat != null && NodeUtil.findFirstNodeInstance(this, ProbeKeyNode.class) != null;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public SourceSection getSourceSection() {
    return section;
  }

  @Override
  public String toString() {
    return name;
  }
}
