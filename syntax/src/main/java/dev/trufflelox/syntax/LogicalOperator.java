package dev.trufflelox.syntax;

/** The infix operators that may skip their right operand. */
public enum LogicalOperator {
  AND,
  OR
}
