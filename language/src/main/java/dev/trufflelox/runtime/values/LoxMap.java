package dev.trufflelox.runtime.values;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.tables.Cursor;
import dev.trufflelox.tables.OrderedSwissMap;
import org.jspecify.annotations.Nullable;

/** A map in insertion order. Numbers are keys by value, strings by text, the rest by identity. */
public final class LoxMap extends LoxObject {
  private final OrderedSwissMap<Object, Object> entries = newTable();

  @TruffleBoundary
  private static OrderedSwissMap<Object, Object> newTable() {
    return new OrderedSwissMap<>();
  }

  public int size() {
    return entries.size();
  }

  /** Null when the key is absent. */
  @TruffleBoundary
  public @Nullable Object get(Object key, Node location) {
    return entries.get(normalized(key, location));
  }

  @TruffleBoundary
  public void put(Object key, Object value, Node location) {
    entries.put(normalized(key, location), value);
  }

  /** Returns the value, or null when the key was absent. */
  @TruffleBoundary
  public @Nullable Object remove(Object key, Node location) {
    return entries.remove(normalized(key, location));
  }

  @TruffleBoundary
  public void clear() {
    entries.clear();
  }

  private static Object normalized(Object key, Node location) {
    if (key instanceof Double number) {
      if (number.isNaN()) {
        throw Errors.error(location, "Map key can't be NaN.");
      }
      // Unlike ==, Double.equals tells 0 from -0.
      return number == 0 ? (Object) 0.0 : key;
    }
    return Values.isForeign(key) ? new ForeignKey(key) : key;
  }

  /** One foreign object may reach Lox in several wrappers, which must be one key. */
  private record ForeignKey(Object value) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof ForeignKey key && Values.areEqual(value, key.value);
    }

    @Override
    public int hashCode() {
      try {
        return InteropLibrary.getUncached().identityHashCode(value);
      } catch (UnsupportedMessageException e) {
        return System.identityHashCode(value);
      }
    }
  }

  @TruffleBoundary
  public Walk walk() {
    return new Walk(entries.cursor());
  }

  /** A walk over the entries, during which the map may change. */
  public static final class Walk implements TruffleObject {
    private final Cursor<Object, Object> cursor;

    private Walk(Cursor<Object, Object> cursor) {
      this.cursor = cursor;
    }

    @TruffleBoundary
    public boolean advance() {
      return cursor.advance();
    }

    @TruffleBoundary
    public Object key() {
      Object key = cursor.key();
      return key instanceof ForeignKey foreign ? foreign.value() : key;
    }

    @TruffleBoundary
    public Object value() {
      return cursor.value();
    }
  }
}
