package dev.trufflelox.syntax;

import java.util.Arrays;
import java.util.List;

/**
 * Something that people write in other languages, and how Lox says it.
 *
 * @param patterns the forms that it takes at the syntax error that it causes
 * @param messagePart what that error's message must contain
 * @param strictHint the same advice, within the book's language
 */
record Habit(List<TokenPattern> patterns, String messagePart, String hint, String strictHint) {
  static Habit hint(String hint) {
    return new Habit(List.of(), "", hint, hint);
  }

  Habit orIfStrict(String text) {
    return new Habit(patterns, messagePart, hint, text);
  }

  Habit at(String... forms) {
    return new Habit(
        Arrays.stream(forms).map(TokenPattern::new).toList(), messagePart, hint, strictHint);
  }

  Habit withMessage(String part) {
    return new Habit(patterns, part, hint, strictHint);
  }

  boolean explains(CompileError error, TokenList tokens, int index) {
    return error.message().contains(messagePart)
        && patterns.stream().anyMatch(pattern -> pattern.matches(tokens, index));
  }
}
