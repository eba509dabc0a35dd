package dev.trufflelox.syntax;

/**
 * Every limit that the product states. docs/language.md lists them, and a test compares the two.
 */
public final class Limits {
  /** Parameters of one function and arguments of one call, as in the book. */
  public static final int MAX_ARGUMENTS = 255;

  /**
   * Statements and expressions inside one another. What looks like one level can count as up to
   * three: {@code if (a) { ... }} is an if statement and a block.
   */
  public static final int MAX_NESTING = 4_000;

  /** Code points in a string. */
  public static final int MAX_STRING_LENGTH = 500_000_000;

  /** Elements in a list. */
  public static final int MAX_LIST_LENGTH = 500_000_000;

  /** Keys in a map. */
  public static final int MAX_MAP_SIZE = 200_000_000;

  /** Digits after the point in {@code fixed(n, decimals)}. */
  public static final int MAX_DECIMALS = 100;

  /** Calls inside one another, unless the option {@code lox.MaxCallDepth} says otherwise. */
  public static final int DEFAULT_CALL_DEPTH = 120_000;

  private Limits() {}
}
