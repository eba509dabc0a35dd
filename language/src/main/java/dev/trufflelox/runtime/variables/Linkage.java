package dev.trufflelox.runtime.variables;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.frame.VirtualFrame;
import dev.trufflelox.LoxLanguage;
import dev.trufflelox.runtime.functions.Arguments;
import dev.trufflelox.tables.Symbol;
import dev.trufflelox.tables.SymbolTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The globals that one parsed file names. Its nodes know them only by index, so that contexts can
 * share the nodes; each run of the file looks the names up once, and its closures carry the cells.
 */
public final class Linkage {
  private final SymbolTable indexes;
  private final List<Symbol> changing = new ArrayList<>();

  /** Holds while every run has had the same globals, so that compiled code may contain cells. */
  private final Assumption oneScope;

  private @Nullable Globals scope;

  @CompilationFinal(dimensions = 1)
  private Global @Nullable [] cells;

  public Linkage(LoxLanguage language) {
    this.indexes = language.tables().newSymbolTable();
    // So that every closure has a cell that leads to its file's globals.
    indexes.add(language.intern("clock"), 0);
    this.oneScope =
        language.isSingleContext() ? Assumption.create("one scope") : Assumption.NEVER_VALID;
  }

  /** For use while the file is translated. */
  public int indexOf(Symbol name) {
    return indexes.add(name, indexes.size());
  }

  /** Notes that the file assigns to a global, so it is not worth compiling as a constant. */
  public void expectChanges(Symbol name) {
    changing.add(name);
  }

  @TruffleBoundary
  public Global[] link(Globals globals) {
    if (globals == scope && cells != null) {
      return cells;
    }
    Global[] linked = new Global[indexes.size()];
    for (Symbol name : indexes.symbols()) {
      linked[indexes.indexOf(name)] = globals.cell(name);
    }
    for (Symbol name : changing) {
      globals.cell(name).expectChanges();
    }
    if (oneScope.isValid()) {
      if (scope == null) {
        scope = globals;
        cells = linked;
      } else {
        oneScope.invalidate();
      }
    }
    return linked;
  }

  /** The globals that these cells were linked to. */
  public static Globals scopeOf(Global[] linked) {
    return linked[0].scope();
  }

  public Global cell(VirtualFrame frame, int index) {
    if (CompilerDirectives.inCompiledCode() && oneScope.isValid() && cells != null) {
      return cells[index];
    }
    return Arguments.function(frame).globals()[index];
  }
}
