package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/** A symbol takes the first empty slot from its home on. */
final class LinearSymbolTable extends SymbolTable {
  @Override
  public int indexOf(Symbol symbol) {
    @Nullable Symbol[] symbols = this.symbols;
    int mask = symbols.length - 1;
    for (int slot = hash(symbol) & mask; ; slot = (slot + 1) & mask) {
      Symbol resident = symbols[slot];
      if (resident == symbol) {
        return indexes[slot];
      } else if (resident == null) {
        return ABSENT;
      }
    }
  }

  @Override
  int place(Symbol symbol, int index) {
    int mask = symbols.length - 1;
    int slot = hash(symbol) & mask;
    while (symbols[slot] != null) {
      slot = (slot + 1) & mask;
    }
    symbols[slot] = symbol;
    indexes[slot] = index;
    return probeLength(symbol, slot);
  }
}
