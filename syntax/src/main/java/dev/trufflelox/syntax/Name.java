package dev.trufflelox.syntax;

/** One occurrence of an identifier, of {@code this} or of {@code super}. */
public record Name(String text, Span span) {
  /**
   * Whether {@link Parser#parseTolerantly} made it up, for a name or an operand that the source
   * lacks. Its span is then the gap where one belongs.
   */
  public boolean isMissing() {
    return text.isEmpty();
  }
}
