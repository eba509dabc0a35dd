package dev.trufflelox.runtime.variables;

import com.oracle.truffle.api.interop.TruffleObject;
import org.jspecify.annotations.Nullable;

/**
 * A variable on the heap: a global, or a local that closures share. It holds a number without
 * boxing it. It is a {@code TruffleObject} because it lives in a frame slot, where tools can see
 * it.
 */
public class Cell implements TruffleObject {
  /** Null while the value is the number. */
  private @Nullable Object reference;

  private double number;

  public Cell(Object value) {
    this.reference = value;
  }

  public Cell(double value) {
    this.number = value;
  }

  public final boolean holdsNumber() {
    return reference == null;
  }

  public final double number() {
    return number;
  }

  public final @Nullable Object reference() {
    return reference;
  }

  public final Object get() {
    Object value = reference;
    return value == null ? number : value;
  }

  public final void setNumber(double value) {
    reference = null;
    number = value;
  }

  public final void setReference(Object value) {
    reference = value;
  }

  public final void set(Object value) {
    if (value instanceof Double unboxed) {
      setNumber(unboxed);
    } else {
      setReference(value);
    }
  }
}
