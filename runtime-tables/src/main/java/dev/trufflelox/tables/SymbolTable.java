package dev.trufflelox.tables;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Maps symbols to indexes, with no boxing: for the fields of a shape, or the methods of a class.
 * Entries are only ever added. A lookup calls neither {@code hashCode} nor {@code equals}, so it is
 * quick even before an optimising compiler has seen it.
 *
 * <p>Any number of threads may read a safely published table that nobody writes.
 */
public abstract sealed class SymbolTable
    permits LinearSymbolTable, RobinHoodSymbolTable, SwissSymbolTable {
  /** The index of a symbol that is not in the table. */
  public static final int ABSENT = -1;

  /** These tables are small and often missed, so they are at most half full. */
  private static final int LOAD_EIGHTHS = 4;

  /** At that load, chance does not explain so long a probe: it means hash flooding. */
  private static final int FLOODED_PROBE = 128;

  @Nullable Symbol[] symbols = new Symbol[Capacity.MIN];
  int[] indexes = new int[Capacity.MIN];
  private int size;
  private boolean flooded;

  SymbolTable() {}

  /**
   * Creates an empty table that probes as {@link LinearMap} does.
   *
   * @return the table
   */
  public static SymbolTable linear() {
    return new LinearSymbolTable();
  }

  /**
   * Creates an empty table that probes as {@link RobinHoodMap} does.
   *
   * @return the table
   */
  public static SymbolTable robinHood() {
    return new RobinHoodSymbolTable();
  }

  /**
   * Creates an empty table that probes as {@link SwissMap} does.
   *
   * @return the table
   */
  public static SymbolTable swiss() {
    return new SwissSymbolTable();
  }

  /**
   * Looks a symbol up.
   *
   * @param symbol the symbol
   * @return its index, or {@link #ABSENT}
   */
  public abstract int indexOf(Symbol symbol);

  /** Puts in an absent symbol, and returns about how many slots that had to pass. */
  abstract int place(Symbol symbol, int index);

  /** The number of steps from where the symbol's probe starts to its slot. */
  int probeLength(Symbol symbol, int slot) {
    return (slot - hash(symbol)) & (symbols.length - 1);
  }

  void allocate(int capacity) {
    symbols = new Symbol[capacity];
    indexes = new int[capacity];
  }

  /** Texts can be chosen so that their hashes collide, but identities can't. */
  final int hash(Symbol symbol) {
    return flooded ? System.identityHashCode(symbol) : symbol.spreadHash;
  }

  /**
   * Gives a symbol an index, unless it has one.
   *
   * @param symbol the symbol
   * @param index its index, if it is absent
   * @return the index that the symbol has now
   * @throws IllegalArgumentException if the index is negative
   */
  public final int add(Symbol symbol, int index) {
    if (index < 0) {
      throw new IllegalArgumentException("The index of '" + symbol + "' is negative: " + index);
    }
    int known = indexOf(symbol);
    if (known != ABSENT) {
      return known;
    }
    if (size == symbols.length / 8 * LOAD_EIGHTHS) {
      rebuild();
    }
    size++;
    if (place(symbol, index) >= FLOODED_PROBE && !flooded) {
      flooded = true;
      rebuild();
    }
    return index;
  }

  /**
   * Adds each symbol of another table with its index there, as a subclass inherits its methods.
   *
   * @param source the other table, of any variant
   */
  public final void addAll(SymbolTable source) {
    int capacity = Capacity.forEntries((long) size + source.size, LOAD_EIGHTHS);
    // In a smaller table than theirs, symbols that come in the order of their slots would cluster.
    if (capacity > symbols.length) {
      rebuild(capacity);
    }
    for (Symbol symbol : source.symbols()) {
      add(symbol, source.indexOf(symbol));
    }
  }

  private void rebuild() {
    rebuild(Capacity.forEntries(size + 1L, LOAD_EIGHTHS));
  }

  private void rebuild(int capacity) {
    @Nullable Symbol[] oldSymbols = symbols;
    int[] oldIndexes = indexes;
    allocate(capacity);
    for (int slot = 0; slot < oldSymbols.length; slot++) {
      Symbol symbol = oldSymbols[slot];
      if (symbol != null) {
        place(symbol, oldIndexes[slot]);
      }
    }
  }

  /**
   * Counts the symbols.
   *
   * @return their number
   */
  public final int size() {
    return size;
  }

  /**
   * Lists the symbols, in no particular order.
   *
   * @return a new list
   */
  public final List<Symbol> symbols() {
    List<Symbol> result = new ArrayList<>(size);
    for (Symbol symbol : symbols) {
      if (symbol != null) {
        result.add(symbol);
      }
    }
    return result;
  }

  /**
   * Examines every slot, in time that grows with the capacity.
   *
   * @return the capacity, load and probe lengths
   */
  public final TableStats stats() {
    StatsBuilder stats = new StatsBuilder();
    stats.addSlots(symbols.length, 0);
    for (int slot = 0; slot < symbols.length; slot++) {
      Symbol symbol = symbols[slot];
      if (symbol != null) {
        stats.addKey(probeLength(symbol, slot));
      }
    }
    return stats.toStats(flooded);
  }
}
