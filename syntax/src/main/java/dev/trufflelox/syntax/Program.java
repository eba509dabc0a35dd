package dev.trufflelox.syntax;

import java.util.List;

/**
 * A parsed source.
 *
 * @param errors the scanner's and then the parser's, as jlox orders them
 */
public record Program(String source, List<Stmt> statements, List<CompileError> errors) {
  public Span span() {
    return new Span(0, source.length());
  }

  /** Whether it ends in an expression with no semicolon, whose value a REPL should show. */
  public boolean endsInBareExpression() {
    return !statements.isEmpty()
        && statements.get(statements.size() - 1) instanceof Stmt.Expression last
        && last.span().equals(last.expression().span());
  }

  /** Whether the source has errors only because it stops too early. */
  public boolean isIncomplete() {
    for (CompileError error : errors) {
      if (!error.incomplete()) {
        return false;
      }
    }
    return !errors.isEmpty();
  }
}
