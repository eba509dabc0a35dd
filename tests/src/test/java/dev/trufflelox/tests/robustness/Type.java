package dev.trufflelox.tests.robustness;

/** What the generator knows of a value, which is enough to keep its programs free of errors. */
enum Type {
  NUMBER,
  STRING,
  BOOLEAN,
  /** Now a number, now a string. */
  ADDABLE,
  /** Anything but a collection, so that printing never meets a huge nest of them. */
  ANY,
  /** Takes a number and anything, and returns a number. */
  FUNCTION,
  /**
   * Takes a number and anything, and makes an {@link #INSTANCE}. So does its static {@code make}.
   */
  CLASS,
  /**
   * Has a number {@code n}, anything as {@code v}, and a method {@code m} that is a function. With
   * the additions it also has a number as the getter {@code g}, and can be walked.
   */
  INSTANCE,
  /** Has at least three elements. */
  LIST,
  MAP,
  /** A number, and an {@link #ADDABLE}. */
  TUPLE,
  SET,
  /** Holds tuples of a whole number and a string. */
  HEAP;

  boolean isAddition() {
    return compareTo(LIST) >= 0;
  }
}
