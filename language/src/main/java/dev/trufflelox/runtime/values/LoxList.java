package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.Safepoints;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.syntax.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A list. It keeps its elements unboxed for as long as they are all numbers. Callers check indexes.
 */
public final class LoxList extends LoxObject {
  private static final double[] NO_NUMBERS = {};
  private static final Object[] NO_OBJECTS = {};
  private static final int FIRST_CAPACITY = 8;

  // One of the two is in use, and the other is empty.
  private double[] numbers = NO_NUMBERS;
  private @Nullable Object[] objects = NO_OBJECTS;
  private int size;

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
    list.objects = new Object[FIRST_CAPACITY];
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
    return numbers[index];
  }

  @SuppressWarnings("NullAway") // Only the slots past the size are null.
  public Object object(int index) {
    return objects[index];
  }

  public Object get(int index) {
    return holdsNumbers() ? number(index) : object(index);
  }

  public void setNumber(int index, double value) {
    numbers[index] = value;
  }

  public void setObject(int index, Object value) {
    // Knowing the array's class spares compiled code the check of the value's.
    CompilerDirectives.castExact(objects, Object[].class)[index] = value;
  }

  public void set(int index, Object value) {
    if (holdsNumbers()) {
      if (value instanceof Double number) {
        setNumber(index, number);
        return;
      }
      boxNumbers(numbers.length);
    }
    setObject(index, value);
  }

  /** For a list that {@link #holdsNumbers}. */
  public void addNumber(double value, Node location) {
    if (isFull(numbers.length)) {
      growNumbers(location);
    }
    setNumber(size++, value);
  }

  /** For any list, which then no longer {@link #holdsNumbers}. */
  public void addObject(Object value, Node location) {
    if (isFull(objects.length)) {
      growObjects(location);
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

  @TruffleBoundary
  public void insert(int index, Object value, Node location) {
    add(value, location);
    System.arraycopy(storage(), index, storage(), index + 1, size - 1 - index);
    set(index, value);
  }

  public void removeLast() {
    size--;
    if (!holdsNumbers()) {
      objects[size] = null;
    }
  }

  @TruffleBoundary
  public Object removeAt(int index) {
    Object removed = get(index);
    System.arraycopy(storage(), index + 1, storage(), index, size - 1 - index);
    removeLast();
    return removed;
  }

  @TruffleBoundary
  @SuppressWarnings("NullAway")
  public LoxList slice(int from, int to) {
    return holdsNumbers()
        ? new LoxList(Arrays.copyOfRange(numbers, from, to))
        : new LoxList(Arrays.copyOfRange(objects, from, to));
  }

  @TruffleBoundary
  public void reverse() {
    for (int low = 0, high = size - 1; low < high; low++, high--) {
      if (holdsNumbers()) {
        double first = numbers[low];
        numbers[low] = numbers[high];
        numbers[high] = first;
      } else {
        Object first = objects[low];
        objects[low] = objects[high];
        objects[high] = first;
      }
    }
  }

  /** Takes the array over. */
  public void replaceWith(double[] elements) {
    numbers = elements;
    objects = NO_OBJECTS;
    size = elements.length;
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

  private Object storage() {
    return holdsNumbers() ? numbers : objects;
  }

  private boolean isFull(int capacity) {
    return CompilerDirectives.injectBranchProbability(
        CompilerDirectives.SLOWPATH_PROBABILITY, size >= capacity);
  }

  @TruffleBoundary
  private void growNumbers(Node location) {
    numbers = Arrays.copyOf(numbers, nextCapacity(location));
  }

  @TruffleBoundary
  private void growObjects(Node location) {
    if (holdsNumbers()) {
      boxNumbers(nextCapacity(location));
    } else {
      objects = Arrays.copyOf(objects, nextCapacity(location));
    }
  }

  private int nextCapacity(Node location) {
    if (size == Limits.MAX_LIST_LENGTH) {
      throw Errors.error(location, "A list can't have more than " + size + " elements.");
    }
    return Math.min(Math.max(FIRST_CAPACITY, size * 2), Limits.MAX_LIST_LENGTH);
  }

  @TruffleBoundary
  private void boxNumbers(int capacity) {
    // The list changes last, so that running out of memory leaves it as it was.
    @Nullable Object[] boxed = new Object[capacity];
    for (int i = 0; i < size; i++) {
      boxed[i] = numbers[i];
    }
    objects = boxed;
    numbers = NO_NUMBERS;
  }
}
