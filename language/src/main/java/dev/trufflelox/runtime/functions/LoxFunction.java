package dev.trufflelox.runtime.functions;

import com.oracle.truffle.api.CompilerDirectives.CompilationFinal;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.variables.Global;

/** A closure: code, the outer variables that it uses, and the globals that its file names. */
public final class LoxFunction extends LoxObject {
  public static final Object[] NO_CAPTURES = {};

  private final FunctionCode code;

  /** The value itself of a variable that never changes, and the {@code Cell} of any other. */
  @CompilationFinal(dimensions = 1)
  private final Object[] captures;

  @CompilationFinal(dimensions = 1)
  private final Global[] globals;

  public LoxFunction(FunctionCode code, Object[] captures, Global[] globals) {
    this.code = code;
    this.captures = captures;
    this.globals = globals;
  }

  public FunctionCode code() {
    return code;
  }

  public Object capture(int index) {
    return captures[index];
  }

  /** In the order of the file's {@code Linkage}. */
  public Global[] globals() {
    return globals;
  }

  @Override
  public String toString() {
    return code.name() == null ? "<fn>" : "<fn " + code.name() + ">";
  }
}
