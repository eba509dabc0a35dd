package dev.trufflelox.tables;

import org.jspecify.annotations.Nullable;

/** A run of symbols is sorted by home, so a miss can stop early. A symbol has its hash cached. */
final class RobinHoodSymbolTable extends SymbolTable {
  @Override
  public int indexOf(Symbol symbol) {
    @Nullable Symbol[] symbols = this.symbols;
    int mask = symbols.length - 1;
    int home = hash(symbol);
    for (int distance = 0; ; distance++) {
      int slot = (home + distance) & mask;
      Symbol resident = symbols[slot];
      if (resident == symbol) {
        return indexes[slot];
      } else if (resident == null || ((slot - hash(resident)) & mask) < distance) {
        return ABSENT;
      }
    }
  }

  @Override
  int place(Symbol symbol, int index) {
    int mask = symbols.length - 1;
    int home = hash(symbol);
    Symbol mover = symbol;
    int moverIndex = index;
    for (int passed = 0; ; passed++) {
      int slot = (home + passed) & mask;
      Symbol resident = symbols[slot];
      if (resident == null || probeLength(resident, slot) <= probeLength(mover, slot)) {
        int residentIndex = indexes[slot];
        symbols[slot] = mover;
        indexes[slot] = moverIndex;
        if (resident == null) {
          return passed;
        }
        mover = resident;
        moverIndex = residentIndex;
      }
    }
  }
}
