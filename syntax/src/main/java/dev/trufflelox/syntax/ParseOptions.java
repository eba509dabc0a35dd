package dev.trufflelox.syntax;

/**
 * Which grammar to read.
 *
 * @param strict the book's language, with none of the additions
 * @param interactive the semicolon at the very end may be left out, as at a prompt
 */
public record ParseOptions(boolean strict, boolean interactive) {
  public static final ParseOptions DEFAULT = new ParseOptions(false, false);
  public static final ParseOptions STRICT = new ParseOptions(true, false);
}
