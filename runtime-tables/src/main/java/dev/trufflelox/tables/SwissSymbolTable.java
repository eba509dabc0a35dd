package dev.trufflelox.tables;

/** Probes by groups, as {@link Control} describes. */
final class SwissSymbolTable extends SymbolTable {
  private long[] control = new long[1];

  @Override
  public int indexOf(Symbol symbol) {
    long[] control = this.control;
    int hash = hash(symbol);
    int group = Control.firstGroup(control, hash);
    for (int step = 1; ; step++) {
      long word = control[group];
      long match = Control.match(word, hash);
      for (; match != 0; match = Control.withoutFirst(match)) {
        int slot = Control.firstSlotWithoutBranches(group, match);
        if (symbols[slot] == symbol) {
          return indexes[slot];
        }
      }
      if (Control.endsProbe(control, word, step)) {
        return ABSENT;
      }
      group = Control.nextGroup(control, group, step);
    }
  }

  @Override
  int place(Symbol symbol, int index) {
    int slot = Control.freeSlot(control, hash(symbol));
    Control.fill(control, slot, hash(symbol));
    symbols[slot] = symbol;
    indexes[slot] = index;
    return probeLength(symbol, slot) * Control.GROUP_SLOTS;
  }

  @Override
  int probeLength(Symbol symbol, int slot) {
    return Control.probeLength(control, hash(symbol), slot);
  }

  @Override
  void allocate(int capacity) {
    super.allocate(capacity);
    control = new long[capacity / Control.GROUP_SLOTS];
  }
}
