package dev.trufflelox.resolve;

import dev.trufflelox.syntax.ErrorLog;
import dev.trufflelox.syntax.Program;
import dev.trufflelox.syntax.Stmt;
import java.util.List;

/** Resolves programs. As in jlox, one with syntax errors is not looked at. */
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

  public static Resolution resolve(Program program) {
    return new Resolver(program, FunctionScope.Kind.SCRIPT).run();
  }

  /**
   * Resolves what a debugger evaluates in a frame, as the body of a function nested there. The
   * outer variables that it uses become the captures of {@link Resolution#script}, and are
   * themselves left as they are.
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
    return resolver.run();
  }

  private Resolution run() {
    if (!program.errors().isEmpty()) {
      resolution.errors = program.errors();
      return resolution;
    }
    StatementResolver statements = new StatementResolver(resolution, scopes, log);
    for (Stmt statement : program.statements()) {
      try {
        statement.accept(statements);
      } catch (StackOverflowError e) {
        log.outOfStack(statement.span());
        break;
      }
    }
    resolution.errors = log.errors();
    return resolution;
  }
}
