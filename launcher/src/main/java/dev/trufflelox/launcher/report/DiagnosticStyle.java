package dev.trufflelox.launcher.report;

/** How errors are laid out. */
public enum DiagnosticStyle {
  /** Rich on a terminal, and the book's elsewhere. */
  AUTO,
  BOOK,
  RICH
}
