package dev.trufflelox.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a function declaration, a method and a function expression have in common.
 *
 * @param name null for a function expression
 * @param body shares its scope with the parameters
 */
public record FunctionDefinition(
    @Nullable Name name, List<Parameter> parameters, Stmt.Block body, Span span) {
  /** {@code name}, or {@code name = defaultValue}. Those with a default come last. */
  public record Parameter(Name name, @Nullable Expr defaultValue) {}
}
