package dev.trufflelox.tables;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import org.jspecify.annotations.Nullable;

/** The collection views of every variant, built on its {@link AbstractCursor}. */
final class Views {
  private Views() {}

  /**
   * A stream keeps the order of a map that has one. Only a map that fails fast has a fixed size.
   */
  static <T extends @Nullable Object> Spliterator<T> split(
      OpenMap<?, ?> map, Collection<T> view, int characteristics) {
    int order = map instanceof OrderedSwissMap ? Spliterator.ORDERED : 0;
    return map instanceof FlatMap
        ? Spliterators.spliterator(view, characteristics)
        : new UnsizedSpliterator<>(view, characteristics | order);
  }

  private abstract static class CursorIterator<
          K, V extends @Nullable Object, T extends @Nullable Object>
      implements Iterator<T> {
    private final AbstractCursor<K, V> cursor;

    CursorIterator(AbstractCursor<K, V> cursor) {
      this.cursor = cursor;
    }

    final AbstractCursor<K, V> step() {
      cursor.next();
      return cursor;
    }

    @Override
    public final boolean hasNext() {
      return cursor.hasNext();
    }

    @Override
    public final void remove() {
      cursor.remove();
    }
  }

  private abstract static class SetView<K, V extends @Nullable Object, T> extends AbstractSet<T> {
    final OpenMap<K, V> map;

    SetView(OpenMap<K, V> map) {
      this.map = map;
    }

    @Override
    public final int size() {
      return map.size;
    }

    @Override
    public final void clear() {
      map.clear();
    }

    @Override
    public final Spliterator<T> spliterator() {
      return split(map, this, Spliterator.DISTINCT | Spliterator.NONNULL);
    }
  }

  static final class KeySet<K, V extends @Nullable Object> extends SetView<K, V, K> {
    KeySet(OpenMap<K, V> map) {
      super(map);
    }

    @Override
    public Iterator<K> iterator() {
      return new CursorIterator<K, V, K>(map.newCursor()) {
        @Override
        public K next() {
          return step().key();
        }
      };
    }

    @Override
    public boolean contains(@Nullable Object key) {
      return map.containsKey(key);
    }

    @Override
    public boolean remove(@Nullable Object key) {
      return map.removeKey(key);
    }
  }

  static final class EntrySet<K, V extends @Nullable Object>
      extends SetView<K, V, Map.Entry<K, V>> {
    EntrySet(OpenMap<K, V> map) {
      super(map);
    }

    @Override
    public Iterator<Map.Entry<K, V>> iterator() {
      return new CursorIterator<K, V, Map.Entry<K, V>>(map.newCursor()) {
        @Override
        public Map.Entry<K, V> next() {
          AbstractCursor<K, V> at = step();
          return new WriteThroughEntry<>(map, at.key(), at.value());
        }
      };
    }

    @Override
    public boolean contains(@Nullable Object candidate) {
      return candidate instanceof Map.Entry<?, ?> entry
          && map.containsKey(entry.getKey())
          && Objects.equals(map.get(entry.getKey()), entry.getValue());
    }

    @Override
    public boolean remove(@Nullable Object candidate) {
      return candidate instanceof Map.Entry<?, ?> entry
          && map.remove(entry.getKey(), entry.getValue());
    }
  }

  static final class Values<K, V extends @Nullable Object> extends AbstractCollection<V> {
    private final OpenMap<K, V> map;

    Values(OpenMap<K, V> map) {
      this.map = map;
    }

    @Override
    public Iterator<V> iterator() {
      return new CursorIterator<K, V, V>(map.newCursor()) {
        @Override
        public V next() {
          return step().value();
        }
      };
    }

    @Override
    public int size() {
      return map.size;
    }

    @Override
    public void clear() {
      map.clear();
    }

    @Override
    public Spliterator<V> spliterator() {
      return split(map, this, 0);
    }
  }

  @SuppressWarnings("serial") // Serializable only by inheritance: the map is not.
  private static final class WriteThroughEntry<K, V extends @Nullable Object>
      extends AbstractMap.SimpleEntry<K, V> {
    private final OpenMap<K, V> map;

    WriteThroughEntry(OpenMap<K, V> map, K key, V value) {
      super(key, value);
      this.map = map;
    }

    @Override
    public V setValue(V value) {
      map.replace(getKey(), value);
      return super.setValue(value);
    }
  }
}
