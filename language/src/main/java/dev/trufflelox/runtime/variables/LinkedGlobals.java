package dev.trufflelox.runtime.variables;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;

/**
 * The globals as one run of a file sees them: their table, and the cell for each name that the file
 * uses, in the order of its {@link Linkage}. Every closure from that run carries this.
 */
public final class LinkedGlobals {
  private final Globals scope;

  @CompilationFinal(dimensions = 1)
  private final Global[] cells;

  LinkedGlobals(Globals scope, Global[] cells) {
    this.scope = scope;
    this.cells = cells;
  }

  public Globals scope() {
    return scope;
  }

  public Global cell(int index) {
    return cells[index];
  }
}
