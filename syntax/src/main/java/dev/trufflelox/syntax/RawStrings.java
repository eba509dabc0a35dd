package dev.trufflelox.syntax;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds strings such as {@code "a\nb"}, whose author expected an escape. They are valid, so they
 * are only ever mentioned beside an error that they may have caused.
 */
public final class RawStrings {
  private static final Pattern ESCAPE = Pattern.compile("\\\\[ntr]");

  /** A drive or any other backslash: the text is a path or a pattern, and raw on purpose. */
  private static final Pattern RAW_ON_PURPOSE = Pattern.compile("^[A-Z]:\\\\|\\\\[^ntr]");

  private final TokenList tokens;
  private final boolean strict;
  private final Map<Integer, String> escapeByLine = new HashMap<>();

  /** The line of a {@code split("\n")}, which goes wrong quietly, and fails somewhere else. */
  private int splittingLine;

  RawStrings(TokenList tokens, boolean strict) {
    this.tokens = tokens;
    this.strict = strict;
    for (int i = 0; tokens.has(i); i++) {
      String text = tokens.isRawString(i) ? tokens.get(i).value() : "";
      Matcher escape = ESCAPE.matcher(text);
      if (escape.find() && !RAW_ON_PURPOSE.matcher(text).find()) {
        escapeByLine.putIfAbsent(tokens.lineOf(i), escape.group());
        if (tokens.hasText(i - 2, "split") && tokens.hasText(i - 1, "(")) {
          splittingLine = tokens.lineOf(i);
        }
      }
    }
  }

  /** The hint, if there is one, for a runtime error at an offset of the source. */
  public static @Nullable String hintAt(String source, int offset, boolean strict) {
    if (!ESCAPE.matcher(source).find()) {
      return null;
    }
    TokenList tokens = new TokenList(source, strict);
    RawStrings strings = new RawStrings(tokens, strict);
    String hint = strings.hintOnLineOf(tokens.indexAt(offset));
    return hint != null ? hint : strings.hintOn(strings.splittingLine);
  }

  @Nullable String hintOnLineOf(int token) {
    return hintOn(tokens.lineOf(token));
  }

  private @Nullable String hintOn(int line) {
    String escape = escapeByLine.get(line);
    if (escape == null) {
      return null;
    }
    return "On line "
        + line
        + ", \""
        + escape
        + "\" is a backslash and a letter: "
        + (strict
            ? "a string has no escapes. Type the character itself between the quotes."
            : "double quotes have no escapes. Write '" + escape + "'.");
  }
}
