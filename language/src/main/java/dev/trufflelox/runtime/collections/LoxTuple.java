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
 * A sequence that never changes, and is equal to any other with equal elements. As in an instance,
 * an element is a reference, or the number where there is none, and the first few are fields. So a
 * short tuple is one object, and its numbers are not boxed.
 *
 * <p>It shows how to suit escape analysis. The constructor and the accessors have no loop and no
 * {@code @TruffleBoundary}. So where compiled code makes a tuple and only takes it apart or looks
 * it up, the tuple is not allocated. Callers check indexes.
 */
@ExportLibrary(InteropLibrary.class)
public final class LoxTuple extends StructuralObject {
  public static final Type TYPE = Type.withProperties("tuple");

  /** How many elements are fields. Those that a shorter tuple leaves over are the number 0. */
  static final int FIELDS = 4;

  private static final double[] NO_NUMBERS = {};
  private static final @Nullable Object[] NO_REFERENCES = {};

  private final int size;

  double number0;
  double number1;
  double number2;
  double number3;
  private final double[] moreNumbers;

  private @Nullable Object reference0;
  private @Nullable Object reference1;
  private @Nullable Object reference2;
  private @Nullable Object reference3;

  /** Null for as long as every element is a number. */
  private @Nullable Object @Nullable [] moreReferences;

  /** Cached by {@link TupleHash}. */
  int hash;

  /** The caller must initialise each element once, before anything else sees the tuple. */
  public LoxTuple(int size) {
    this.size = size;
    this.moreNumbers = size > FIELDS ? new double[size - FIELDS] : NO_NUMBERS;
  }

  @TruffleBoundary
  public static LoxTuple of(Object first, Object second) {
    LoxTuple pair = new LoxTuple(2);
    pair.init(0, first);
    pair.init(1, second);
    return pair;
  }

  void init(int index, Object element) {
    if (element instanceof Double number) {
      initNumber(index, number);
    } else {
      initReference(index, element);
    }
  }

  public void initNumber(int index, double number) {
    switch (index) {
      case 0 -> number0 = number;
      case 1 -> number1 = number;
      case 2 -> number2 = number;
      case 3 -> number3 = number;
      default -> moreNumbers[index - FIELDS] = number;
    }
  }

  /** For any value but a number. */
  public void initReference(int index, Object reference) {
    if (size <= FIELDS) {
      moreReferences = NO_REFERENCES;
    } else if (moreReferences == null) {
      moreReferences = new Object[size - FIELDS];
    }
    switch (index) {
      case 0 -> reference0 = reference;
      case 1 -> reference1 = reference;
      case 2 -> reference2 = reference;
      case 3 -> reference3 = reference;
      default -> moreReferences[index - FIELDS] = reference;
    }
  }

  public int size() {
    return size;
  }

  /** Null if the element is a number. */
  public @Nullable Object reference(int index) {
    return switch (index) {
      case 0 -> reference0;
      case 1 -> reference1;
      case 2 -> reference2;
      case 3 -> reference3;
      default -> moreReferences == null ? null : moreReferences[index - FIELDS];
    };
  }

  public double number(int index) {
    return switch (index) {
      case 0 -> number0;
      case 1 -> number1;
      case 2 -> number2;
      case 3 -> number3;
      default -> moreNumbers[index - FIELDS];
    };
  }

  public boolean holdsNumber(int index) {
    return reference(index) == null;
  }

  public boolean hasOnlyNumbers() {
    return moreReferences == null;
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
