package dev.trufflelox.syntax;

/** The prefix operators. */
public enum UnaryOperator {
  NEGATE,
  NOT
}
