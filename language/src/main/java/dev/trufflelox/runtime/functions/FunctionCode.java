package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.RootCallTarget;
import com.oracle.truffle.api.dsl.Idempotent;
import dev.trufflelox.runtime.values.Arity;
import org.jspecify.annotations.Nullable;

/** What all the closures of one function declaration share, in every context. */
public final class FunctionCode {
  private final @Nullable String name;
  private final Arity arity;
  private final boolean isMethod;
  private final RootCallTarget target;

  public FunctionCode(@Nullable String name, Arity arity, boolean isMethod, RootCallTarget target) {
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
  public Arity arity() {
    return arity;
  }

  public boolean isMethod() {
    return isMethod;
  }

  public RootCallTarget target() {
    return target;
  }
}
