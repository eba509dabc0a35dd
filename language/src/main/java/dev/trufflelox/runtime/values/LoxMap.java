package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.variables.Cell;
import dev.trufflelox.tables.Cursor;
import dev.trufflelox.tables.OrderedSwissMap;
import org.jspecify.annotations.Nullable;

/**
 * A map in insertion order. Numbers are keys by value, strings by text, the rest by identity.
 *
 * <p>Programs seldom use a key just once: {@code m[k] = m[k] + 1}, or {@code m[k]} after {@code
 * m.has(k)} or in a loop over the keys. So the map remembers the last key and its {@link Cell}, in
 * which changing the value takes no lookup and no allocation.
 */
public final class LoxMap extends LoxObject {
  private final OrderedSwissMap<Object, Cell> cells = newTable();

  /** The foreign keys that are stored as their stand-ins, by stand-in. */
  private @Nullable OrderedSwissMap<Object, Object> foreignKeys;

  private @Nullable Object lastKey;

  /** Null if the last key is absent. */
  private @Nullable Cell lastCell;

  @TruffleBoundary
  private static OrderedSwissMap<Object, Cell> newTable() {
    return new OrderedSwissMap<>();
  }

  public int size() {
    return cells.size();
  }

  /** Null when the key is absent. */
  public @Nullable Cell find(Object key, Node location) {
    return isLast(key) ? lastCell : lookUp(key, location);
  }

  /** Null when the key is absent. */
  public @Nullable Object get(Object key, Node location) {
    Cell cell = find(key, location);
    return cell == null ? null : cell.get();
  }

  public void put(Object key, Object value, Node location) {
    Cell cell = isLast(key) ? lastCell : null;
    (cell != null ? cell : findOrAdd(key, location)).set(value);
  }

  /** Returns the value, or null when the key was absent. */
  public @Nullable Object remove(Object key, Node location) {
    Cell cell = removeCell(key, location);
    return cell == null ? null : cell.get();
  }

  @TruffleBoundary
  public void clear() {
    remember(null, null);
    cells.clear();
    foreignKeys = null;
  }

  private boolean isLast(Object key) {
    return key instanceof Double number
        ? lastKey instanceof Double last && number.doubleValue() == last.doubleValue()
        : key == lastKey;
  }

  private void remember(@Nullable Object key, @Nullable Cell cell) {
    lastKey = key;
    lastCell = cell;
  }

  @TruffleBoundary
  private @Nullable Cell lookUp(Object key, Node location) {
    Cell cell = cells.get(normalized(key, location));
    remember(key, cell);
    return cell;
  }

  @TruffleBoundary
  private Cell findOrAdd(Object key, Node location) {
    Cell added = new Cell(0.0);
    Object stored = normalized(key, location);
    Cell present = cells.putIfAbsent(stored, added);
    if (present == null && Values.isForeign(key) && !(stored instanceof ForeignKey)) {
      if (foreignKeys == null) {
        foreignKeys = new OrderedSwissMap<>();
      }
      foreignKeys.put(stored, key);
    }
    Cell cell = present == null ? added : present;
    remember(key, cell);
    return cell;
  }

  @TruffleBoundary
  private @Nullable Cell removeCell(Object key, Node location) {
    remember(null, null);
    Object stored = normalized(key, location);
    if (foreignKeys != null) {
      foreignKeys.remove(stored);
    }
    return cells.remove(stored);
  }

  private static Object normalized(Object key, Node location) {
    if (key instanceof Double boxed) {
      double number = boxed;
      if (Double.isNaN(number)) {
        throw Errors.error(location, "Map key can't be NaN.");
      }
      // Unlike ==, Double.equals tells 0 from -0.
      return number == 0 ? (Object) 0.0 : key;
    }
    if (!Values.isForeign(key)) {
      return key;
    }
    Object standIn = ForeignEquality.standIn(key);
    return standIn == null ? new ForeignKey(key) : standIn;
  }

  /** One foreign object may reach Lox in several wrappers, which must be one key. */
  private record ForeignKey(Object value) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof ForeignKey key && Values.areEqual(value, key.value);
    }

    @Override
    public int hashCode() {
      return ForeignEquality.hash(value);
    }
  }

  @TruffleBoundary
  public Walk walk() {
    return new Walk();
  }

  /** A walk over the entries, during which the map may change. */
  public final class Walk implements TruffleObject {
    private final Cursor<Object, Cell> cursor = cells.cursor();
    private Object key = Nil.NIL;

    private Walk() {}

    @TruffleBoundary
    public boolean advance() {
      if (!cursor.advance()) {
        return false;
      }
      Object stored = cursor.key();
      if (stored instanceof ForeignKey foreign) {
        key = foreign.value();
      } else {
        key = foreignKeys == null ? stored : foreignKeys.getOrDefault(stored, stored);
      }
      remember(key, cursor.value());
      return true;
    }

    public Object key() {
      return key;
    }

    @TruffleBoundary
    public Object value() {
      return cursor.value().get();
    }
  }
}
