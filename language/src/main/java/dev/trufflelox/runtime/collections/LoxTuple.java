package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.ExportedCollection;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.StructuralObject;
import dev.trufflelox.runtime.values.Type;
import org.jspecify.annotations.Nullable;

/**
 * A sequence that never changes, and is equal to any other with equal elements. As in a map, an
 * element is a reference, or the number where there is none, so numbers are not boxed.
 *
 * <p>It shows how to suit escape analysis. The constructor and the accessors have no loop and no
 * {@code @TruffleBoundary}. So where compiled code makes a tuple and only takes it apart or looks
 * it up, neither the tuple nor its arrays are allocated. Callers check indexes.
 */
@ExportLibrary(InteropLibrary.class)
public final class LoxTuple extends StructuralObject {
  public static final Type TYPE = Type.withProperties("tuple");

  public static final double[] NO_NUMBERS = {};
  public static final @Nullable Object[] NO_REFERENCES = {};

  private final double[] numbers;
  private final @Nullable Object[] references;
  private final int size;

  /** Cached by {@link TupleHash}. */
  int hash;

  /**
   * Takes over the arrays. Each has a slot for every element, or is empty if no element needs it.
   * No reference may be a {@code Double}.
   */
  public LoxTuple(double[] numbers, @Nullable Object[] references) {
    this.numbers = numbers;
    this.references = references;
    this.size = Math.max(numbers.length, references.length);
  }

  /** For code that is not compiled. There must be two elements or more. */
  @TruffleBoundary
  public static LoxTuple of(Object... elements) {
    double[] numbers = NO_NUMBERS;
    @Nullable Object[] references = NO_REFERENCES;
    for (int i = 0; i < elements.length; i++) {
      if (elements[i] instanceof Double number) {
        numbers = numbers == NO_NUMBERS ? new double[elements.length] : numbers;
        numbers[i] = number;
      } else {
        references = references == NO_REFERENCES ? new Object[elements.length] : references;
        references[i] = elements[i];
      }
    }
    return new LoxTuple(numbers, references);
  }

  public int size() {
    return size;
  }

  /** Null if the element is a number. */
  public @Nullable Object reference(int index) {
    return index < references.length ? references[index] : null;
  }

  public boolean holdsNumber(int index) {
    return reference(index) == null;
  }

  /** Whether it has no array of references. One that has may still hold nothing but numbers. */
  public boolean hasOnlyNumbers() {
    return references.length == 0;
  }

  public double number(int index) {
    return numbers[index];
  }

  public Object get(int index) {
    Object reference = reference(index);
    return reference == null ? (Object) number(index) : reference;
  }

  // As a value.

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  protected void display(Display display) {
    display.elements(this, "(", iterator(), ")");
  }

  @Override
  public LoxIterator iterator() {
    return new LoxIterator() {
      private int index = -1;

      @Override
      public boolean advance() {
        return ++index < size;
      }

      @Override
      public Object current() {
        return get(index);
      }
    };
  }

  @Override
  public boolean hasSameContents(StructuralObject other) {
    return other instanceof LoxTuple tuple && TupleComparison.areEqual(this, tuple);
  }

  @Override
  public int contentHash() {
    return TupleHash.of(this);
  }

  // Interop: a tuple is a read-only array.

  @Override
  protected Object exported() {
    return new ExportedCollection(this);
  }

  @ExportMessage
  boolean hasArrayElements() {
    return true;
  }

  @ExportMessage
  long getArraySize() {
    return size;
  }

  @ExportMessage
  boolean isArrayElementReadable(long index) {
    return 0 <= index && index < size;
  }

  @ExportMessage
  Object readArrayElement(long index) throws InvalidArrayIndexException {
    if (!isArrayElementReadable(index)) {
      throw InvalidArrayIndexException.create(index);
    }
    return FromLox.convert(get((int) index));
  }
}
