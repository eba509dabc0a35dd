package dev.trufflelox.launcher.report;

import dev.trufflelox.launcher.io.SourceFile;
import dev.trufflelox.launcher.io.Style;
import dev.trufflelox.launcher.io.Text;
import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.LineMap;
import dev.trufflelox.syntax.Span;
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

  String of(List<CompileError> errors, SourceFile file) {
    var lines = new LineMap(file.text());
    for (CompileError error : errors) {
      if (!text.isEmpty()) {
        text.append('\n');
      }
      addHeading(error.message());
      addExcerpt(file, Excerpt.firstLine(file.text(), lines, error.span()), null);
      addHint(error.hint());
    }
    return text.toString();
  }

  String of(PolyglotException error, @Nullable Source main) {
    Value details = error.getGuestObject();
    addHeading(String.valueOf(error.getMessage()));
    SourceSection at = error.getSourceLocation();
    if (at != null) {
      SourceFile file = BookLayout.fileOf(at.getSource());
      var span = new Span(at.getCharIndex(), at.getCharEndIndex());
      Excerpt excerpt = Excerpt.lastLine(file.text(), new LineMap(file.text()), span);
      addExcerpt(file, excerpt, member(details, "detail"));
    }
    addHint(member(details, "hint"));
    List<String> trace = BookLayout.trace(error, main);
    if (at == null || trace.size() > 1) {
      trace.forEach(line -> text.append(line).append('\n'));
    }
    return text.toString();
  }

  private void addHeading(String message) {
    String lines = String.join("\n", message.lines().map(Text::printable).toList());
    text.append(Style.BAD.paint("error:", color)).append(' ');
    text.append(Style.STRONG.paint(lines, color)).append('\n');
  }

  private void addExcerpt(SourceFile file, Excerpt excerpt, @Nullable String label) {
    String number = String.valueOf(excerpt.line());
    String margin = " ".repeat(number.length());
    String marks = excerpt.underline() + (label == null ? "" : " " + Text.printable(label));
    addLine(margin + "-->", file.name() + ":" + number + ":" + excerpt.column());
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

  /** Null for an exception from Java or another language, which has no such member. */
  private static @Nullable String member(Value details, String name) {
    return details.hasMember(name) ? details.getMember(name).asString() : null;
  }
}
