package dev.trufflelox.launcher.repl;

import dev.trufflelox.launcher.run.Contexts;
import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import org.graalvm.polyglot.Source;

/** What has been typed at the prompt, on one line or several: a command, or Lox code. */
record Entry(String text, ParseOptions grammar) {
  boolean isCommand() {
    return text.stripLeading().startsWith(":");
  }

  boolean needsMoreLines() {
    return !isCommand() && Parser.parse(text, grammar).isIncomplete();
  }

  boolean endsInBareExpression() {
    return Parser.parse(text, grammar).endsInBareExpression();
  }

  Source toSource() {
    return Source.newBuilder(Contexts.LANGUAGE, text, "<repl>")
        .interactive(true)
        .cached(false)
        .buildLiteral();
  }
}
