package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.runtime.values.Arity;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.variables.LinkedGlobals;
import org.jspecify.annotations.Nullable;

/**
 * A closure: code, the outer variables that it uses, and the globals of its file.
 *
 * <p>The code is a Truffle call target, which all closures of one declaration share. Inline caches
 * compare the {@link FunctionCode} and not the closure, so a call is inlined even where each call
 * brings a new closure. The closure passes itself among the {@link Arguments}, and holds copies and
 * cells in place of its parent's frame, so that the parent's variables can stay in registers.
 */
public final class LoxFunction extends LoxCallable {
  public static final Object[] NO_CAPTURES = {};

  private final FunctionCode code;

  /** The value itself of a variable that never changes, and the {@code Cell} of any other. */
  @CompilationFinal(dimensions = 1)
  private final Object[] captures;

  private final LinkedGlobals globals;

  public LoxFunction(FunctionCode code, Object[] captures, LinkedGlobals globals) {
    this.code = code;
    this.captures = captures;
    this.globals = globals;
  }

  public FunctionCode code() {
    return code;
  }

  public Object capture(int index) {
    return captures[index];
  }

  public LinkedGlobals globals() {
    return globals;
  }

  @Override
  public Arity arity() {
    return code.arity();
  }

  @Override
  public boolean isMethod() {
    return code.isMethod();
  }

  @Override
  protected @Nullable String functionName() {
    return code.name();
  }

  @Override
  @TruffleBoundary
  public @Nullable SourceSection sourceLocation() {
    return code.target().getRootNode().getSourceSection();
  }

  @Override
  public String toString() {
    return code.name() == null ? "<fn>" : "<fn " + code.name() + ">";
  }
}
