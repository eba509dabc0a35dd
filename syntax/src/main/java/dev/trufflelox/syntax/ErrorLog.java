package dev.trufflelox.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the compile errors of one source, and works out their lines. */
public final class ErrorLog {
  private final String source;
  private final List<CompileError> errors = new ArrayList<>();

  /** Found at the first error, so that a good source never pays for counting lines. */
  private int @Nullable [] newlines;

  public ErrorLog(String source) {
    this.source = source;
  }

  public List<CompileError> errors() {
    return List.copyOf(errors);
  }

  /** An error at a token. Only the end of the source has an empty span. */
  public void atToken(Span token, String message) {
    atToken(token, message, null);
  }

  void atToken(Span token, String message, @Nullable String hint) {
    add(token, where(token), message, hint, token.length() == 0);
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

  private void add(Span span, String where, String message, @Nullable String hint, boolean open) {
    errors.add(new CompileError(span, lineAt(span.end()), where, message, hint, open));
  }

  private String where(Span token) {
    if (token.length() == 0) {
      return " at end";
    }
    return " at '" + source.substring(token.start(), token.end()).replace("\r\n", "\n") + "'";
  }

  private int lineAt(int offset) {
    if (newlines == null) {
      newlines = findNewlines();
    }
    int index = Arrays.binarySearch(newlines, offset);
    return 1 + (index >= 0 ? index : -index - 1);
  }

  private int[] findNewlines() {
    int[] offsets = new int[64];
    int count = 0;
    for (int i = source.indexOf('\n'); i >= 0; i = source.indexOf('\n', i + 1)) {
      if (count == offsets.length) {
        offsets = Arrays.copyOf(offsets, count * 2);
      }
      offsets[count++] = i;
    }
    return Arrays.copyOf(offsets, count);
  }
}
