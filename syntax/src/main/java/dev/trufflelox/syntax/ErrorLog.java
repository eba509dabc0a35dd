package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the compile errors of one source, and works out their lines. */
public final class ErrorLog {
  private final String source;
  private final List<CompileError> errors = new ArrayList<>();

  /** Made at the first error, so that a good source never pays for counting lines. */
  private @Nullable LineMap lines;

  public ErrorLog(String source) {
    this.source = source;
  }

  public List<CompileError> errors() {
    return List.copyOf(errors);
  }

  /** An error at a token. Only the end of the source has an empty span. */
  public void atToken(Span token, String message) {
    add(token, where(token), message, null, token.length() == 0);
  }

  /** An error in text that makes no token. */
  void inText(Span span, String message, @Nullable String hint) {
    add(span, "", message, hint, false);
  }

  /** A string or a comment that is still open at the end of the source. */
  void unterminated(int start, String message) {
    add(new Span(start, source.length()), "", message, null, true);
  }

  /** Nesting past {@link Limits#MAX_NESTING}. */
  void tooDeep(Span token) {
    String message = "Can't nest more than " + Limits.MAX_NESTING + " levels deep.";
    add(token, where(token), message, null, false);
  }

  /**
   * Nesting within the limit, but too much for the stack of the thread that an embedder gave us.
   */
  public void outOfStack(Span span) {
    inText(span, "Nesting is too deep for this thread's stack.", null);
  }

  private void add(
      Span span, String where, String message, @Nullable String hint, boolean incomplete) {
    errors.add(new CompileError(span, lineAt(span.end()), where, message, hint, incomplete));
  }

  private String where(Span token) {
    if (token.length() == 0) {
      return " at end";
    }
    return " at '" + token.textIn(source).replace("\r\n", "\n") + "'";
  }

  private int lineAt(int offset) {
    if (lines == null) {
      lines = new LineMap(source);
    }
    return lines.lineAt(offset);
  }
}
