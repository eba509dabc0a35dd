package dev.trufflelox.syntax;

import java.util.List;

/**
 * A parsed source.
 *
 * @param statements only those that could be parsed, if there are errors
 * @param comments in order, with their delimiters; a {@code #!} line is one
 * @param errors the scanner's and then the parser's, as jlox orders them
 */
public record Program(
    String source, List<Stmt> statements, List<Span> comments, List<CompileError> errors) {

  public Span span() {
    return new Span(0, source.length());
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
