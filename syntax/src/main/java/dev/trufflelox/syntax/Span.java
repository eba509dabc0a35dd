package dev.trufflelox.syntax;

/** The chars of a source from {@code start} up to, but without, {@code end}. */
public record Span(int start, int end) {
  public int length() {
    return end - start;
  }

  public boolean contains(int offset) {
    return start <= offset && offset < end;
  }

  public String textIn(String source) {
    return source.substring(start, end);
  }

  /** From the start of this span to the end of {@code last}. */
  public Span through(Span last) {
    return new Span(start, last.end);
  }
}
