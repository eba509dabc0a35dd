package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.InvalidArrayIndexException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.ExportedCollection;
import dev.trufflelox.runtime.values.FromLox;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Safepoints;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.syntax.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A list, and an example of storage strategies: it keeps its elements in a {@code double[]} for as
 * long as they are all numbers, and else in an {@code Object[]}. A node has a specialisation for
 * each, so a loop over numbers compiles to plain array accesses with no boxing. Callers check
 * indexes.
 *
 * <p>The elements are a range of the array, so that the head comes and goes as cheaply as the tail.
 * A large slice is a narrower range of the same array, which is copied on write.
 */
@ExportLibrary(InteropLibrary.class)
public final class LoxList extends LoxObject {
  public static final Type TYPE = Type.withProperties("list");

  private static final double[] NO_NUMBERS = {};
  private static final Object[] NO_OBJECTS = {};
  private static final int FIRST_CAPACITY = 5;

  /** A slice that is smaller than the array by this factor is copied, so the array can be freed. */
  private static final int SHARING_RATIO = 3;

  /** A shorter slice is quicker to copy than to share. */
  private static final int MIN_SHARED = 32;

  private static final int OWNS_NOTHING = Integer.MAX_VALUE;

  // One of the two is in use, and the other is empty.
  private double[] numbers = NO_NUMBERS;
  private @Nullable Object[] objects = NO_OBJECTS;

  /** The slot of the first element. */
  private int offset;

  private int size;

  /** The slots below this one may be shared with another list. */
  private int firstOwned;

  public LoxList() {}

  /** Takes the array over. */
  public LoxList(double[] numbers) {
    this.numbers = numbers;
    this.size = numbers.length;
  }

  /** Takes the array over. It must be an {@code Object[]}, and not an array of a subclass. */
  public LoxList(Object[] objects) {
    this.objects = objects.length == 0 ? NO_OBJECTS : objects;
    this.size = objects.length;
  }

  /** An empty list with room for a few values that are not numbers. */
  public static LoxList forObjects() {
    LoxList list = new LoxList();
    list.objects = new Object[2 * FIRST_CAPACITY - 1];
    return list;
  }

  @TruffleBoundary
  public static LoxList filled(int size, Object value) {
    if (value instanceof Double number) {
      double[] numbers = new double[size];
      Arrays.fill(numbers, number);
      return new LoxList(numbers);
    }
    Object[] objects = new Object[size];
    Arrays.fill(objects, value);
    return new LoxList(objects);
  }

  public int size() {
    return size;
  }

  public boolean holdsNumbers() {
    return objects == NO_OBJECTS;
  }

  public double number(int index) {
    return numbers[offset + index];
  }

  @SuppressWarnings("NullAway") // Only the slots outside the range are null.
  public Object object(int index) {
    return objects[offset + index];
  }

  public Object get(int index) {
    return holdsNumbers() ? number(index) : object(index);
  }

  /** Whether no other list shares the element's slot. The two setters below require that. */
  public boolean owns(int index) {
    return offset + index >= firstOwned;
  }

  public void setNumber(int index, double value) {
    numbers[offset + index] = value;
  }

  public void setObject(int index, Object value) {
    // Knowing the array's class spares compiled code the check of the value's.
    CompilerDirectives.castExact(objects, Object[].class)[offset + index] = value;
  }

  @TruffleBoundary
  public void set(int index, Object value) {
    if (holdsNumbers() && !(value instanceof Double)) {
      boxNumbers(size);
    } else if (!owns(index)) {
      move(0, size);
    }
    if (holdsNumbers()) {
      setNumber(index, (Double) value);
    } else {
      setObject(index, value);
    }
  }

  /** For a list that {@link #holdsNumbers}. */
  public void addNumber(double value, Node location) {
    if (isFull(numbers.length)) {
      grow(false, location);
    }
    setNumber(size++, value);
  }

  /** For any list, which then no longer {@link #holdsNumbers}. */
  public void addObject(Object value, Node location) {
    if (isFull(objects.length)) {
      grow(true, location);
    }
    setObject(size++, value);
  }

  public void add(Object value, Node location) {
    if (holdsNumbers() && value instanceof Double number) {
      addNumber(number, location);
    } else {
      addObject(value, location);
    }
  }

  /** The other may be this list itself. */
  @TruffleBoundary
  public void addAll(LoxList other, Node location) {
    int count = other.size;
    if (count == 0) {
      return;
    }
    int total = checkLength((long) size + count, location);
    int capacity = Math.max(total, Math.min(size * 2, Limits.MAX_LIST_LENGTH));
    if (holdsNumbers() && !other.holdsNumbers()) {
      boxNumbers(capacity);
    } else if (offset + total > capacity() || !owns(size)) {
      move(0, capacity);
    }
    copyFrom(other, location);
  }

  /** A new list: {@code this + other}. */
  @TruffleBoundary
  public LoxList concat(LoxList other, Node location) {
    int total = checkLength((long) size + other.size, location);
    LoxList joined =
        holdsNumbers() && other.holdsNumbers()
            ? new LoxList(new double[total])
            : new LoxList(new Object[total]);
    joined.size = 0;
    joined.copyFrom(this, location);
    joined.copyFrom(other, location);
    return joined;
  }

  /** Adds the other's elements, for which there is room of the right kind. */
  private void copyFrom(LoxList other, Node location) {
    if (holdsNumbers() == other.holdsNumbers()) {
      System.arraycopy(other.storage(), other.offset, storage(), offset + size, other.size);
    } else {
      for (int i = 0; i < other.size; i++) {
        setObject(size + i, other.number(i));
        Safepoints.pollSometimes(location, i);
      }
    }
    size += other.size;
  }

  /** Moves the elements on whichever side has fewer. */
  @TruffleBoundary
  public void insert(int index, Object value, Node location) {
    if (holdsNumbers() && !(value instanceof Double)) {
      grow(true, location);
    }
    if (index < size / 2) {
      if (offset == 0 || !owns(-1)) {
        int capacity = nextCapacity(location);
        move((capacity - size + 1) / 2, capacity);
      }
      shift(0, index, -1);
      offset--;
    } else {
      if (isFull(capacity()) || !owns(index)) {
        grow(false, location);
      }
      shift(index, size, 1);
    }
    size++;
    set(index, value);
  }

  public void removeLast() {
    forget(--size);
  }

  /** Moves the elements on whichever side has fewer. */
  @TruffleBoundary
  public Object removeAt(int index) {
    Object removed = get(index);
    if (index > 0 && index < size - 1) {
      ownAll();
    }
    if (index < size / 2) {
      shift(0, index, 1);
      forget(0);
      offset++;
      size--;
    } else {
      shift(index + 1, size, -1);
      removeLast();
    }
    return removed;
  }

  @TruffleBoundary
  public LoxList slice(int from, int to) {
    LoxList slice = new LoxList();
    if (from == to) {
      return slice;
    }
    slice.numbers = numbers;
    slice.objects = objects;
    slice.offset = offset + from;
    slice.size = to - from;
    // Whoever copies a whole list means to change one of the two.
    if (slice.size == size || slice.size < Math.max(MIN_SHARED, capacity() / SHARING_RATIO)) {
      slice.move(0, slice.size);
    } else {
      // The room past the end goes to the slice if it reaches there, since a queue will push on it.
      int unshared = Math.max(firstOwned, offset + to);
      slice.firstOwned = to == size ? unshared : OWNS_NOTHING;
      firstOwned = to == size ? OWNS_NOTHING : unshared;
    }
    return slice;
  }

  @TruffleBoundary
  public void reverse() {
    ownAll();
    for (int low = 0, high = size - 1; low < high; low++, high--) {
      if (holdsNumbers()) {
        double first = number(low);
        setNumber(low, number(high));
        setNumber(high, first);
      } else {
        Object first = object(low);
        setObject(low, object(high));
        setObject(high, first);
      }
    }
  }

  public LoxList copy() {
    return slice(0, size);
  }

  /** Takes over the other's elements. The other must not be used again. */
  public void replaceWith(LoxList other) {
    numbers = other.numbers;
    objects = other.objects;
    offset = other.offset;
    size = other.size;
    firstOwned = other.firstOwned;
  }

  /** A new array of the elements, with numbers boxed. */
  @TruffleBoundary
  public Object[] toArray(Node location) {
    Object[] elements = new Object[size];
    for (int i = 0; i < size; i++) {
      elements[i] = get(i);
      Safepoints.pollSometimes(location, i);
    }
    return elements;
  }

  // As a value.

  @Override
  public Type type() {
    return TYPE;
  }

  @Override
  protected void display(Display display) {
    display.elements(this, "[", iterator(), "]");
  }

  @Override
  public String describe() {
    return size == 0 ? "an empty list" : "a list";
  }

  @Override
  public ListIterator iterator() {
    return new ListIterator(this);
  }

  // Interop: a list is an array, which grows by a write just past its end.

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

  @ExportMessage(name = "isArrayElementReadable")
  @ExportMessage(name = "isArrayElementModifiable")
  @ExportMessage(name = "isArrayElementRemovable")
  boolean hasElement(long index) {
    return 0 <= index && index < size;
  }

  @ExportMessage
  boolean isArrayElementInsertable(long index) {
    return index == size;
  }

  @ExportMessage
  Object readArrayElement(long index) throws InvalidArrayIndexException {
    return FromLox.convert(get(checked(index)));
  }

  @ExportMessage
  void writeArrayElement(long index, Object value, @Cached ToLoxNode toLox)
      throws InvalidArrayIndexException {
    if (isArrayElementInsertable(index)) {
      add(toLox.execute(value), toLox);
    } else {
      set(checked(index), toLox.execute(value));
    }
  }

  @ExportMessage
  void removeArrayElement(long index) throws InvalidArrayIndexException {
    removeAt(checked(index));
  }

  private int checked(long index) throws InvalidArrayIndexException {
    if (!hasElement(index)) {
      throw InvalidArrayIndexException.create(index);
    }
    return (int) index;
  }

  // The storage. The list changes last, so that running out of memory leaves it as it was.

  private Object storage() {
    return holdsNumbers() ? numbers : objects;
  }

  private int capacity() {
    return holdsNumbers() ? numbers.length : objects.length;
  }

  private boolean isFull(int capacity) {
    return CompilerDirectives.injectBranchProbability(
        CompilerDirectives.SLOWPATH_PROBABILITY, offset + size >= capacity || !owns(size));
  }

  private void forget(int index) {
    if (!holdsNumbers() && owns(index)) {
      objects[offset + index] = null;
    }
  }

  private void shift(int from, int to, int distance) {
    if (from < to) {
      System.arraycopy(storage(), offset + from, storage(), offset + from + distance, to - from);
    }
  }

  private void ownAll() {
    if (!owns(0)) {
      move(0, size);
    }
  }

  @TruffleBoundary
  private void grow(boolean forObject, Node location) {
    if (forObject && holdsNumbers()) {
      boxNumbers(nextCapacity(location));
    } else {
      move(0, nextCapacity(location));
    }
  }

  @TruffleBoundary
  public static int checkLength(long length, Node location) {
    if (length > Limits.MAX_LIST_LENGTH) {
      throw new LoxError(
          location, "A list can't have more than " + Limits.MAX_LIST_LENGTH + " elements.");
    }
    return (int) length;
  }

  private int nextCapacity(Node location) {
    checkLength(size + 1, location);
    return Math.min(Math.max(FIRST_CAPACITY, size * 2), Limits.MAX_LIST_LENGTH);
  }

  /** Copies the elements to an array of the list's own. */
  private void move(int newOffset, int capacity) {
    if (holdsNumbers()) {
      double[] moved = new double[capacity];
      System.arraycopy(numbers, offset, moved, newOffset, size);
      numbers = moved;
    } else {
      @Nullable Object[] moved = new Object[capacity];
      System.arraycopy(objects, offset, moved, newOffset, size);
      objects = moved;
    }
    offset = newOffset;
    firstOwned = 0;
  }

  private void boxNumbers(int capacity) {
    @Nullable Object[] boxed = new Object[capacity];
    for (int i = 0; i < size; i++) {
      boxed[i] = number(i);
    }
    objects = boxed;
    numbers = NO_NUMBERS;
    offset = 0;
    firstOwned = 0;
  }
}
