package dev.trufflelox.tables;

/**
 * An interned text. An {@link Interner} has at most one symbol for each text, so symbols compare by
 * identity, and their hash is computed once.
 */
public final class Symbol implements TextKey {
  private final String text;
  private final int hash;

  /** For the tables. It fits in what would be the object's padding. */
  final int spreadHash;

  Symbol(String text) {
    this.text = text;
    this.hash = Fnv1a.hash(text);
    this.spreadHash = Keys.spread(hash);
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
