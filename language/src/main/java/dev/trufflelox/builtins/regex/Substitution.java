package dev.trufflelox.builtins.regex;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.TextBuilder;

/** The result of {@code replace}, as it grows from one match to the next. */
public final class Substitution {
  private final LoxString subject;
  private final TextBuilder text;
  private int copied;

  @TruffleBoundary
  public Substitution(LoxString subject, Node location) {
    this.subject = subject;
    this.text = new TextBuilder(subject.byteLength(), location);
  }

  @TruffleBoundary
  public void replace(LoxMatch match, LoxString replacement) {
    skip(match);
    text.append(replacement);
  }

  @TruffleBoundary
  public void replace(LoxMatch match, Template template) {
    skip(match);
    template.expand(match, text);
  }

  private void skip(LoxMatch match) {
    text.append(subject, copied, match.startOffset());
    copied = match.endOffset();
  }

  @TruffleBoundary
  public LoxString finish() {
    text.append(subject, copied, subject.byteLength());
    return text.build();
  }
}
