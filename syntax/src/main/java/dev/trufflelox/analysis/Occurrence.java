package dev.trufflelox.analysis;

import dev.trufflelox.syntax.FunctionDefinition;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.Span;
import org.jspecify.annotations.Nullable;

/** One identifier in a source, which either defines its symbol or uses it. */
public sealed interface Occurrence {
  Name name();

  Symbol symbol();

  /**
   * The name in a declaration, or the field in {@code object.field = value}.
   *
   * @param extent the whole declaration; for a parameter, a loop's variable or a catch clause's,
   *     just the name
   * @param container the innermost named function, method or class around it
   * @param function its code, if it is a function, a method, or is set to a function expression
   */
  record Definition(
      Name name,
      Symbol symbol,
      Kind kind,
      Span extent,
      @Nullable Definition container,
      @Nullable FunctionDefinition function)
      implements Occurrence {

    /** The syntax that defines it. */
    public enum Kind {
      VARIABLE,
      PARAMETER,
      FUNCTION,
      CLASS,
      IMPORT,
      METHOD,
      GETTER,
      STATIC_METHOD,
      FIELD
    }
  }

  /** A name in an expression. */
  record Use(Name name, Symbol symbol, Access access) implements Occurrence {
    /** What the expression does with the value. */
    public enum Access {
      READ,
      WRITE,
      /** Both, as in {@code a += 1}. */
      UPDATE
    }
  }
}
