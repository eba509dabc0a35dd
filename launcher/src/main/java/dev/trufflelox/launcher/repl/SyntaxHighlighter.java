package dev.trufflelox.launcher.repl;

import static org.jline.utils.AttributedStyle.BRIGHT;
import static org.jline.utils.AttributedStyle.CYAN;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.GREEN;
import static org.jline.utils.AttributedStyle.MAGENTA;

import dev.trufflelox.syntax.Keywords;
import dev.trufflelox.syntax.Scanner;
import dev.trufflelox.syntax.Span;
import dev.trufflelox.syntax.Token;
import dev.trufflelox.syntax.TokenType;
import java.util.Set;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours an entry as it is typed, by the tokens of the language's own scanner. */
final class SyntaxHighlighter extends DefaultHighlighter {
  private final boolean strict;
  private final Set<String> keywords;

  SyntaxHighlighter(boolean strict) {
    this.strict = strict;
    this.keywords = Keywords.all(strict);
  }

  @Override
  public AttributedString highlight(LineReader reader, String buffer) {
    // JLine marks a selection or a search match, and spells out control characters.
    AttributedString marked = super.highlight(reader, buffer);
    var colored = new AttributedStringBuilder();
    boolean isAfterDot = false;
    for (Token token : Scanner.tokenize(marked.toString(), strict)) {
      Span span = token.span();
      colored.styled(styleOf(token, isAfterDot), marked.subSequence(span.start(), span.end()));
      isAfterDot = token.type().isTrivia() ? isAfterDot : token.type() == TokenType.DOT;
    }
    return colored.toAttributedString();
  }

  private AttributedStyle styleOf(Token token, boolean isAfterDot) {
    return switch (token.type()) {
      case LINE_COMMENT, BLOCK_COMMENT -> DEFAULT.foreground(BRIGHT);
      case STRING, STRING_HEAD, STRING_MIDDLE, STRING_TAIL, UNTERMINATED_STRING ->
          DEFAULT.foreground(GREEN);
      case NUMBER -> DEFAULT.foreground(CYAN);
      default ->
          !isAfterDot && keywords.contains(token.value()) ? DEFAULT.foreground(MAGENTA) : DEFAULT;
    };
  }
}
