package dev.trufflelox.launcher.report;

import dev.trufflelox.launcher.io.Style;
import dev.trufflelox.launcher.io.Text;
import java.util.List;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Errors for people: the place, the line of source with the span underlined, and a hint. */
final class RichLayout {
  private final StringBuilder text = new StringBuilder();
  private final boolean color;

  RichLayout(boolean color) {
    this.color = color;
  }

  String of(PolyglotException error, @Nullable Source main) {
    if (error.isSyntaxError()) {
      addCompileErrors(error);
    } else {
      addRuntimeError(error, main);
    }
    return text.toString();
  }

  private void addCompileErrors(PolyglotException exception) {
    Source source = exception.getSourceLocation().getSource();
    for (CompileError error : CompileError.allIn(exception)) {
      if (!text.isEmpty()) {
        text.append('\n');
      }
      addHeading(error.message());
      addExcerpt(source, Excerpt.atStart(source, error.start(), error.length()), null);
      addHint(error.hint());
    }
  }

  private void addRuntimeError(PolyglotException error, @Nullable Source main) {
    Value details = error.getGuestObject();
    addHeading(String.valueOf(error.getMessage()));
    SourceSection at = error.getSourceLocation();
    if (at != null) {
      Excerpt excerpt = Excerpt.atEnd(at.getSource(), at.getCharIndex(), at.getCharEndIndex());
      addExcerpt(at.getSource(), excerpt, member(details, "detail"));
    }
    addHint(member(details, "hint"));
    List<String> trace = BookLayout.trace(error, main);
    if (at == null || trace.size() > 1) {
      trace.forEach(line -> text.append(line).append('\n'));
    }
  }

  private void addHeading(String message) {
    String lines = String.join("\n", message.lines().map(Text::printable).toList());
    text.append(Style.BAD.paint("error:", color)).append(' ');
    text.append(Style.STRONG.paint(lines, color)).append('\n');
  }

  private void addExcerpt(Source source, Excerpt excerpt, @Nullable String label) {
    String number = String.valueOf(excerpt.line());
    String margin = " ".repeat(number.length());
    String marks = excerpt.underline() + (label == null ? "" : " " + Text.printable(label));
    addLine(margin + "-->", BookLayout.nameOf(source) + ":" + number + ":" + excerpt.column());
    addLine(number + " |", excerpt.before() + excerpt.span() + excerpt.after());
    addLine(margin + " |", excerpt.indent() + Style.BAD.paint(marks, color));
  }

  private void addHint(@Nullable String hint) {
    if (hint != null) {
      addLine("hint:", Text.printable(hint));
    }
  }

  private void addLine(String lead, String rest) {
    text.append(Style.NOTE.paint(lead, color)).append(' ').append(rest).append('\n');
  }

  /** An exception of the host's or of another language lacks Lox's members. */
  private static @Nullable String member(Value details, String name) {
    return details.hasMember(name) ? details.getMember(name).asString() : null;
  }
}
