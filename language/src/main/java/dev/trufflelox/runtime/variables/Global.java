package dev.trufflelox.runtime.variables;

import com.oracle.truffle.api.Assumption;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.tables.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * A global variable, and an example of speculation with an {@link Assumption}. Most globals are
 * functions and classes that never change, so compiled code contains the value as a constant, and
 * checks nothing. An assignment invalidates the assumption, and Truffle then throws away all code
 * that relied on it.
 *
 * <p>A global goes one way through three states: undefined, constant and variable. So it costs at
 * most one such deoptimisation.
 */
public final class Global extends Cell {
  private static final Object UNDEFINED = new Object();

  private final Symbol name;
  private final Globals scope;
  private final Assumption unchanged;
  @CompilationFinal private @Nullable Object constant;
  @CompilationFinal private boolean isVariable;
  private boolean isDeclared;

  Global(Symbol name, Globals scope, boolean speculate) {
    super(UNDEFINED);
    this.name = name;
    this.scope = scope;
    this.unchanged = speculate ? Assumption.create(name.text()) : Assumption.NEVER_VALID;
  }

  public Symbol name() {
    return name;
  }

  public Globals scope() {
    return scope;
  }

  public boolean isDefined() {
    return reference() != UNDEFINED;
  }

  /** Whether the program defined it, and not just the library. */
  public boolean isDeclared() {
    return isDeclared;
  }

  /** Whether a plain store is enough to assign to it. */
  public boolean isVariable() {
    return isVariable;
  }

  /** The value if the global is constant, and otherwise null. */
  public @Nullable Object constant() {
    if (CompilerDirectives.inCompiledCode()
        && CompilerDirectives.isPartialEvaluationConstant(this)
        && !unchanged.isValid()) {
      return null;
    }
    return constant;
  }

  @TruffleBoundary
  public void define(Object value) {
    if (!isDefined() && unchanged.isValid()) {
      constant = value;
    } else if (!isVariable) {
      expectChanges();
      isVariable = true;
    }
    isDeclared = true;
    set(value);
  }

  /** Gives it the library's value, which a program is free to replace. */
  void predefine(Object value) {
    define(value);
    isDeclared = false;
  }

  /** Gives up on a constant, at best before any code was compiled for it. */
  void expectChanges() {
    if (unchanged.isValid()) {
      unchanged.invalidate();
      constant = null;
    }
  }
}
