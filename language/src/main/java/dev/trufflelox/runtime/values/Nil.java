package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;

/** The value {@code nil}. */
@ExportLibrary(InteropLibrary.class)
public final class Nil extends LoxObject {
  public static final Type TYPE = Type.withoutProperties("nil");
  public static final Nil NIL = new Nil();

  private Nil() {}

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  public String describe() {
    return toString();
  }

  @ExportMessage
  boolean isNull() {
    return true;
  }

  @Override
  public String toString() {
    return "nil";
  }
}
