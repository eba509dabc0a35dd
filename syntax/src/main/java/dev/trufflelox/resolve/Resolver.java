package dev.trufflelox.resolve;

import dev.trufflelox.syntax.ErrorLog;
import dev.trufflelox.syntax.Program;
import dev.trufflelox.syntax.Stmt;
import java.util.List;

/** Binds each name to its variable, and finds the book's static errors. */
public final class Resolver {
  private final Program program;
  private final Resolution resolution;
  private final ErrorLog log;
  private final Scopes scopes;

  private Resolver(Program program, FunctionScope.Kind kind) {
    this.program = program;
    this.resolution = new Resolution(new FunctionScope(kind, null));
    this.log = new ErrorLog(program.source());
    this.scopes = new Scopes(resolution, log);
  }

  /** As in jlox, a program with syntax errors is not looked at. */
  public static Resolution resolve(Program program) {
    return new Resolver(program, FunctionScope.Kind.SCRIPT).run(/* tolerant= */ false);
  }

  /**
   * For editors: gives the same errors as {@link #resolve}, but binds a broken tree's names too.
   */
  public static Resolution resolveTolerantly(Program program) {
    return new Resolver(program, FunctionScope.Kind.SCRIPT).run(/* tolerant= */ true);
  }

  /**
   * Resolves a snippet, which is code that a debugger evaluates in a frame, as the body of a
   * function nested there. The outer variables that it uses become the captures of {@link
   * Resolution#script}. Their own flags don't change.
   *
   * @param outer the variables in scope, {@code this} and {@code super} too; of two with one name,
   *     the later counts
   */
  public static Resolution resolveSnippet(Program snippet, List<Variable> outer) {
    Resolver resolver = new Resolver(snippet, FunctionScope.Kind.FUNCTION);
    for (Variable variable : outer) {
      resolver.scopes.addOuter(variable);
    }
    resolver.scopes.begin(snippet.span());
    return resolver.run(/* tolerant= */ false);
  }

  private Resolution run(boolean tolerant) {
    boolean parsed = program.errors().isEmpty();
    if (parsed || tolerant) {
      walkProgram();
    }
    resolution.errors = parsed ? log.errors() : program.errors();
    return resolution;
  }

  private void walkProgram() {
    ResolvingWalker walker = new ResolvingWalker(resolution, scopes, log);
    for (Stmt statement : program.statements()) {
      try {
        walker.walk(statement);
      } catch (StackOverflowError e) {
        log.outOfStack(statement.span());
        return;
      }
    }
  }
}
