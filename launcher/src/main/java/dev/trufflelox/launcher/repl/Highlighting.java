package dev.trufflelox.launcher.repl;

import static org.jline.utils.AttributedStyle.BRIGHT;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours a line as it is typed. A string or a comment that is still open runs to the end. */
final class Highlighting extends DefaultHighlighter {
  static final Set<String> KEYWORDS =
      Set.of(
          ("and as break catch class continue else false finally for fun if import in nil or print"
                  + " return super this throw true try var while")
              .split(" ", -1));

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<comment>//[^\\n]*|/\\*.*?(?:\\*/|\\z))"
              + "|(?<string>\"[^\"]*\"?|'(?:[^'\\\\]|\\\\.?)*+'?)"
              + "|(?<number>\\d+(?:\\.\\d+)?(?:[eE][+-]?\\d+)?)"
              + "|[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*",
          Pattern.DOTALL);

  @Override
  public AttributedString highlight(LineReader reader, String buffer) {
    // JLine marks a selection or a search match, and spells out control characters.
    AttributedString marked = super.highlight(reader, buffer);
    String text = marked.toString();
    var colored = new AttributedStringBuilder();
    int end = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); end = token.end()) {
      colored.append(marked.subSequence(end, token.start()));
      colored.styled(styleOf(token), marked.subSequence(token.start(), token.end()));
    }
    return colored.append(marked.subSequence(end, text.length())).toAttributedString();
  }

  private static AttributedStyle styleOf(Matcher token) {
    if (token.group("comment") != null) {
      return DEFAULT.foreground(BRIGHT);
    }
    if (token.group("string") != null) {
      return DEFAULT.foreground(GREEN);
    }
    if (token.group("number") != null) {
      return DEFAULT.foreground(CYAN);
    }
    return KEYWORDS.contains(token.group()) ? DEFAULT.foreground(MAGENTA) : DEFAULT;
  }
}
