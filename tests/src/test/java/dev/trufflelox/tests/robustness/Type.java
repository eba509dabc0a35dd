package dev.trufflelox.tests.robustness;

/** What the generator knows of a value, which is enough to keep its programs free of errors. */
enum Type {
  NUMBER,
  STRING,
  BOOLEAN,
  /** Now a number, now a string. */
  ADDABLE,
  /** Anything but a list or a map, so that printing never meets a huge nest of them. */
  ANY,
  /** Takes a number and anything, and returns a number. */
  FUNCTION,
  /** Takes a number and anything, and makes an {@link #INSTANCE}. */
  CLASS,
  /** Has a number {@code n}, anything as {@code v}, and a method {@code m} that is a function. */
  INSTANCE,
  /** Has at least three elements. */
  LIST,
  MAP;

  boolean isAddition() {
    return this == LIST || this == MAP;
  }
}
