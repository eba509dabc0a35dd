package dev.trufflelox.resolve;

import static java.util.Objects.requireNonNull;

import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.FunctionDefinition;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Stmt;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the resolver found out, looked up by tree node. Only one with no errors can be run. */
public final class Resolution {
  private final FunctionScope script;

  final IdentityHashMap<Name, Variable> variables = new IdentityHashMap<>();
  final IdentityHashMap<Expr.Super, Name> receivers = new IdentityHashMap<>();
  final IdentityHashMap<FunctionDefinition, FunctionScope> functions = new IdentityHashMap<>();
  final IdentityHashMap<Stmt.ClassDeclaration, ClassScope> classes = new IdentityHashMap<>();
  final Set<String> reassignedGlobals = new HashSet<>();
  final Set<Variable> reassignedOuterVariables = new HashSet<>();
  List<CompileError> errors = List.of();

  Resolution(FunctionScope script) {
    this.script = script;
  }

  /** The program's syntax errors or, if it has none, its static errors. */
  public List<CompileError> errors() {
    return errors;
  }

  /** The top level, or the body of a snippet. */
  public FunctionScope script() {
    return script;
  }

  public FunctionScope function(FunctionDefinition function) {
    return requireNonNull(functions.get(function));
  }

  /** The variable that a name declares or uses, or null if it is a global. */
  public @Nullable Variable variable(Name name) {
    return variables.get(name);
  }

  public Variable thisVariable(Expr.This expr) {
    return requireNonNull(variables.get(expr.keyword()));
  }

  /** The receiver to which {@code super.method} binds. */
  public Variable thisVariable(Expr.Super expr) {
    return requireNonNull(variables.get(receivers.get(expr)));
  }

  public Variable superVariable(Expr.Super expr) {
    return requireNonNull(variables.get(expr.keyword()));
  }

  /** The variable to set before the methods are made, or null if there is no superclass. */
  public @Nullable Variable superVariable(Stmt.ClassDeclaration declaration) {
    return requireNonNull(classes.get(declaration)).superVariable();
  }

  /**
   * The distinct names that the instances' methods assign as {@code this.name}, in source order.
   */
  public List<String> fieldNames(Stmt.ClassDeclaration declaration) {
    return List.copyOf(requireNonNull(classes.get(declaration)).fieldNames());
  }

  /** The globals that the program assigns to, or declares more than once. */
  public Set<String> reassignedGlobals() {
    return Collections.unmodifiableSet(reassignedGlobals);
  }

  /** Those of a snippet's outer variables that it assigns to. */
  public Set<Variable> reassignedOuterVariables() {
    return Collections.unmodifiableSet(reassignedOuterVariables);
  }
}
