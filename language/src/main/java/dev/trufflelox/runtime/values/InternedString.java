package dev.trufflelox.runtime.values;

import dev.trufflelox.tables.Symbol;

/**
 * A long literal. Two of them are equal exactly when their symbols are the same. The threads of an
 * engine share it, so its hash and its index of code points are computed at once, and not lazily.
 */
public final class InternedString extends FlatString {
  private final Symbol symbol;

  InternedString(byte[] bytes, Symbol symbol) {
    super(bytes, 0, bytes.length, Words.countCodePoints(bytes, 0, bytes.length));
    this.symbol = symbol;
    contentHash();
    indexFully();
  }

  public Symbol symbol() {
    return symbol;
  }
}
