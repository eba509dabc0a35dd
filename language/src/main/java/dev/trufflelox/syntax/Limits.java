package dev.trufflelox.syntax;

/**
 * Every limit that the product states. docs/language.md lists them, and a test compares the two.
 */
public final class Limits {
  /** Parameters of one function and arguments of one call, as in the book. */
  public static final int MAX_ARGUMENTS = 255;

  /**
   * Statements and expressions inside one another. One level as people count it, such as {@code if
   * (a) { ... }}, can be up to three of these.
   */
  public static final int MAX_NESTING = 4_000;

  private Limits() {}
}
