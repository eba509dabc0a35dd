package dev.trufflelox.launcher.io;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prepares users' text for a report. */
public final class Text {
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\uFFFE\\uFFFF]");

  private Text() {}

  /** Spells out each character that is invisible, controls a terminal or is not allowed in XML. */
  public static String printable(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(String.format("\\u{%X}", match.group().codePointAt(0))));
  }

  /** A file's path from the working directory if it lies below it, and else its whole path. */
  public static String shortPath(String path) {
    Path here = Path.of("").toAbsolutePath();
    Path file = here.resolve(path).normalize();
    return (file.startsWith(here) ? here.relativize(file) : file).toString();
  }
}
