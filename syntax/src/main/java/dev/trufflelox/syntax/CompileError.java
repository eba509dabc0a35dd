package dev.trufflelox.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A mistake that the scanner, the parser or the resolver found.
 *
 * @param line the line that the book reports, which is the one on which the span ends
 * @param where the book's {@code " at 'x'"} or {@code " at end"}; empty for the scanner's errors
 * @param hint advice that goes beyond the book's text
 * @param incomplete whether it is an error only because the source ends too early
 */
public record CompileError(
    Span span, int line, String where, String message, @Nullable String hint, boolean incomplete) {

  CompileError withHint(@Nullable String newHint) {
    return new CompileError(span, line, where, message, newHint, incomplete);
  }

  /** The book's wording, such as {@code [line 1] Error at 'x': Expect expression.} */
  public String text() {
    return "[line " + line + "] Error" + where + ": " + message;
  }
}
