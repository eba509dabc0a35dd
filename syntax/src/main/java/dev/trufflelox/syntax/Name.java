package dev.trufflelox.syntax;

import java.util.List;

/** One occurrence of an identifier, of {@code this} or of {@code super}. */
public record Name(String text, Span span) implements Pattern {
  /**
   * Whether {@link Parser#parseTolerantly} made it up, for a name or an operand that the source
   * lacks. Its span is then the gap where one belongs.
   */
  public boolean isMissing() {
    return text.isEmpty();
  }

  @Override
  public List<Name> names() {
    return List.of(this);
  }
}
