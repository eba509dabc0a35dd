package dev.trufflelox.syntax;

import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Advice for a character that starts no token, most often one pasted from a word processor. */
final class CharacterHints {
  static final String REFUSED_ADDITION = "Strict mode turns off the addition that this uses.";

  private CharacterHints() {}

  static @Nullable String of(int c, boolean strict) {
    return switch (c) {
      case '[', ']', '?', ':', '%' -> REFUSED_ADDITION;
      case 0 -> "This is a NUL character. The file may be binary, or saved as UTF-16.";
      case '“', '”', '„', '‟', '«', '»' -> "This is a curly quote. Write a straight one: \".";
      case '‘', '’', '‚', '‛' ->
          "This is a curly quote. Write a straight one: " + (strict ? "\"." : "' or \".");
      case '‐', '‑', '‒', '–', '—', '−' -> lookAlike(c, "-");
      case '×' -> lookAlike(c, "*");
      case '÷', '⁄', '∕' -> lookAlike(c, "/");
      case '≠' -> lookAlike(c, "!=");
      case '≤' -> lookAlike(c, "<=");
      case '≥' -> lookAlike(c, ">=");
      default -> byUnicodeProperties(c);
    };
  }

  private static @Nullable String byUnicodeProperties(int c) {
    if (Character.isSpaceChar(c)) {
      return identify(c) + " Write a plain space.";
    }
    if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
      return identify(c) + " It is invisible: delete it.";
    }
    if (Character.isUnicodeIdentifierStart(c)) {
      return "Strict mode allows only the letters A to Z in names.";
    }
    // Full-width punctuation, the Greek question mark and the like decompose to ASCII.
    String plain = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC);
    boolean ascii = plain.length() == 1 && plain.charAt(0) < 0x80;
    return c >= 0x80 && ascii ? lookAlike(c, plain) : null;
  }

  private static String lookAlike(int c, String meant) {
    return identify(c) + " Did you mean '" + meant + "'?";
  }

  private static String identify(int c) {
    return String.format(Locale.ROOT, "This is U+%04X %s.", c, Character.getName(c));
  }
}
