package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A list. It keeps its elements unboxed for as long as they are all numbers. */
public final class LoxList extends LoxObject {
  private static final double[] NO_NUMBERS = {};
  private static final Object[] NO_OBJECTS = {};
  private static final int FIRST_CAPACITY = 4;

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

  /** Takes the array over. */
  public LoxList(Object[] objects) {
    this.objects = objects.length == 0 ? NO_OBJECTS : objects;
    this.size = objects.length;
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
    objects[index] = value;
  }

  public void set(int index, Object value) {
    if (holdsNumbers()) {
      if (value instanceof Double number) {
        setNumber(index, number);
        return;
      }
      boxNumbers();
    }
    setObject(index, value);
  }

  public void add(Object value) {
    if (size == (holdsNumbers() ? numbers.length : objects.length)) {
      grow();
    }
    set(size++, value);
  }

  @TruffleBoundary
  private void grow() {
    int capacity = Math.max(FIRST_CAPACITY, size * 2);
    if (holdsNumbers()) {
      numbers = Arrays.copyOf(numbers, capacity);
    } else {
      objects = Arrays.copyOf(objects, capacity);
    }
  }

  @TruffleBoundary
  private void boxNumbers() {
    objects = new Object[numbers.length];
    for (int i = 0; i < size; i++) {
      objects[i] = numbers[i];
    }
    numbers = NO_NUMBERS;
  }
}
