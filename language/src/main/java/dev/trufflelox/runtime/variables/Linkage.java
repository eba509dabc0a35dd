package dev.trufflelox.runtime.variables;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.tables.Symbol;
import dev.trufflelox.tables.SymbolTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The globals that one parsed file names. Each context and each module has globals of its own, yet
 * they can share nodes. So a node knows a global only by an index, each run of the file looks the
 * names up once, and its closures carry the result as {@link LinkedGlobals}.
 *
 * <p>Most files only ever run with one set of globals. While that assumption holds, compiled code
 * has the cells as constants.
 */
public final class Linkage {
  private final SymbolTable indexes;
  private final List<Symbol> changing = new ArrayList<>();

  /** Holds while every run has had the same globals, so that compiled code may contain cells. */
  private final Assumption oneScope;

  @CompilationFinal private @Nullable LinkedGlobals firstRun;

  public Linkage(Language language) {
    this.indexes = language.tables().newSymbolTable();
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
  public LinkedGlobals link(Globals globals) {
    if (firstRun != null && firstRun.scope() == globals) {
      return firstRun;
    }
    Global[] cells = new Global[indexes.size()];
    for (Symbol name : indexes.symbols()) {
      cells[indexes.indexOf(name)] = globals.cell(name);
    }
    for (Symbol name : changing) {
      globals.cell(name).expectChanges();
    }
    LinkedGlobals linked = new LinkedGlobals(globals, cells);
    if (oneScope.isValid()) {
      if (firstRun == null) {
        firstRun = linked;
      } else {
        oneScope.invalidate();
      }
    }
    return linked;
  }

  /** What every closure of the file carries, if compiled code may take it as a constant. */
  public @Nullable LinkedGlobals constant() {
    return CompilerDirectives.inCompiledCode() && oneScope.isValid() ? firstRun : null;
  }
}
