package dev.trufflelox.launcher.suite;

/** Which of the book's two interpreters to follow where a test expects different things of them. */
public enum Dialect {
  JAVA,
  C
}
