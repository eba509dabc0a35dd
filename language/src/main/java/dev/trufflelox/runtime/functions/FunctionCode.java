package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.dsl.Idempotent;
import org.jspecify.annotations.Nullable;

/** What all the closures of one function declaration share, in every context. */
public final class FunctionCode {
  private final @Nullable String name;
  private final int arity;
  private final boolean isMethod;
  private final RootCallTarget target;

  public FunctionCode(@Nullable String name, int arity, boolean isMethod, RootCallTarget target) {
    this.name = name;
    this.arity = arity;
    this.isMethod = isMethod;
    this.target = target;
  }

  /** Null for a function expression. */
  public @Nullable String name() {
    return name;
  }

  @Idempotent
  public int arity() {
    return arity;
  }

  public boolean isMethod() {
    return isMethod;
  }

  public RootCallTarget target() {
    return target;
  }
}
