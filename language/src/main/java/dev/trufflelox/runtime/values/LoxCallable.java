package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.interop.ArityException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.source.SourceSection;
import dev.trufflelox.syntax.catalogue.Declaration;
import org.jspecify.annotations.Nullable;

/**
 * A value that can be called: a closure, a builtin, a bound method or a class. {@code DispatchNode}
 * makes the call, and this class answers what may be asked before one.
 */
@ExportLibrary(InteropLibrary.class)
public abstract class LoxCallable extends LoxObject {
  public static final Type FUNCTION = Type.withoutProperties("function");

  protected LoxCallable() {}

  @Override
  public Type type() {
    return FUNCTION;
  }

  public abstract Arity arity();

  /** Whether it needs a receiver. A program only ever holds such a one in a {@link BoundMethod}. */
  public boolean isMethod() {
    return false;
  }

  /** Whether it is a method that runs when its name is read, as {@code length} does. */
  public boolean isProperty() {
    return false;
  }

  /** Null for an anonymous function, and for a class. */
  protected @Nullable String functionName() {
    return null;
  }

  /** Null for what the library defines. */
  public @Nullable SourceSection sourceLocation() {
    return null;
  }

  /** Null for what a program defines. */
  public @Nullable Declaration declaration() {
    return null;
  }

  // Interop.

  @ExportMessage
  public final boolean isExecutable() {
    return true;
  }

  @ExportMessage
  public final Object execute(Object[] arguments, @Cached @Shared IncomingCallNode call)
      throws ArityException {
    return call.execute(this, Nil.NIL, arguments);
  }

  @ExportMessage
  public final boolean hasExecutableName() {
    return functionName() != null;
  }

  @ExportMessage
  public final Object getExecutableName() throws UnsupportedMessageException {
    return Answers.orUnsupported(functionName());
  }

  @ExportMessage
  public final boolean hasSourceLocation() {
    return sourceLocation() != null;
  }

  @ExportMessage
  public final SourceSection getSourceLocation() throws UnsupportedMessageException {
    return Answers.orUnsupported(sourceLocation());
  }
}
