package dev.trufflelox.launcher.repl;

import dev.trufflelox.launcher.run.Contexts;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;

/** Makes sense of what is typed at the prompt, by asking the language's own parser. */
record Entries(Context context) {
  private enum Verdict {
    VALID,
    UNFINISHED,
    WRONG
  }

  /** On a line of its own, in case the entry ends in a comment. */
  private static final String SEMICOLON = "\n;";

  static boolean isCommand(String entry) {
    return entry.stripLeading().startsWith(":");
  }

  boolean needsMoreLines(String entry) {
    return !isCommand(entry)
        && judge(entry, true) == Verdict.UNFINISHED
        && judge(entry + SEMICOLON, true) != Verdict.VALID;
  }

  /** The entry, with its last semicolon if that is all that it lacks. */
  Source sourceOf(String entry) {
    return source(judge(entry, true) == Verdict.UNFINISHED ? entry + SEMICOLON : entry, true);
  }

  /** Only interactive source may end in an expression with no semicolon. */
  boolean isBareExpression(String entry) {
    return judge(entry, true) == Verdict.VALID && judge(entry, false) != Verdict.VALID;
  }

  private Verdict judge(String text, boolean interactive) {
    try {
      context.parse(source(text, interactive));
      return Verdict.VALID;
    } catch (PolyglotException e) {
      return e.isIncompleteSource() ? Verdict.UNFINISHED : Verdict.WRONG;
    }
  }

  private static Source source(String text, boolean interactive) {
    return Source.newBuilder(Contexts.LANGUAGE, text, "<repl>")
        .interactive(interactive)
        .cached(false)
        .buildLiteral();
  }
}
