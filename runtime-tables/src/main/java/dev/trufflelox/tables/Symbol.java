package dev.trufflelox.tables;

/**
 * An interned text. An {@link Interner} has at most one symbol for each text, so symbols compare by
 * identity, and their hash is computed once.
 */
public final class Symbol implements TextKey {
  private final String text;
  private final int hash;

  Symbol(String text) {
    this.text = text;
    this.hash = Fnv1a.hash(text);
  }

  @Override
  public String text() {
    return text;
  }

  /** Returns the {@linkplain Fnv1a FNV-1a hash} of the text. */
  @Override
  public int hashCode() {
    return hash;
  }

  /** Returns the text. */
  @Override
  public String toString() {
    return text;
  }
}
