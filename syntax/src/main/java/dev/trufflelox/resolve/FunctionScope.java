package dev.trufflelox.resolve;

import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The variables of one function, or of the top level's blocks.
 *
 * <p>Closures are flat. A function captures every outer variable that it or a function inside it
 * uses, so each of its captures is a variable or a capture of the function right around it.
 */
public final class FunctionScope {
  /** What sort of code a scope belongs to. */
  public enum Kind {
    SCRIPT,
    FUNCTION,
    /** An instance's method or getter. */
    METHOD,
    STATIC_METHOD,
    INITIALIZER
  }

  private final Kind kind;
  private final @Nullable FunctionScope enclosing;
  private final List<Variable> variables = new ArrayList<>();
  private final List<Variable> parameters = new ArrayList<>();
  private final List<Variable> captures = new ArrayList<>();
  private final Map<Variable, Integer> captureIndexes = new HashMap<>();

  FunctionScope(Kind kind, @Nullable FunctionScope enclosing) {
    this.kind = kind;
    this.enclosing = enclosing;
  }

  public Kind kind() {
    return kind;
  }

  /** All its own variables: {@code this}, the parameters, then the rest as declared. */
  public List<Variable> variables() {
    return Collections.unmodifiableList(variables);
  }

  public List<Variable> parameters() {
    return Collections.unmodifiableList(parameters);
  }

  /** The receiver of a method or an initializer, and otherwise null. */
  public @Nullable Variable thisVariable() {
    return kind == Kind.SCRIPT || kind == Kind.FUNCTION ? null : variables.get(0);
  }

  /** The outer variables that it needs, in the order of first use. */
  public List<Variable> captures() {
    return Collections.unmodifiableList(captures);
  }

  /** The place of a variable in {@link #captures}, or -1. */
  public int captureIndex(Variable variable) {
    return captureIndexes.getOrDefault(variable, -1);
  }

  Variable declare(Name name, Variable.Kind variableKind, Span visibility) {
    Variable variable = new Variable(name, variableKind, this, parameters.size(), visibility);
    variables.add(variable);
    if (variableKind == Variable.Kind.PARAMETER) {
      parameters.add(variable);
    }
    return variable;
  }

  /** Adds a capture to this function, and to each one between it and the variable's owner. */
  void capture(Variable variable) {
    FunctionScope function = this;
    while (function != null
        && function != variable.owner()
        && function.captureIndexes.putIfAbsent(variable, function.captures.size()) == null) {
      function.captures.add(variable);
      function = function.enclosing;
    }
  }
}
