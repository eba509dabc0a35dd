package dev.trufflelox.benchmarks.tables;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Set;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.MapCursor;

/** Gives Graal's map, which is no {@code java.util.Map}, the operations that are measured. */
final class EconomicMapAdapter extends AbstractMap<Object, Object> {
  final EconomicMap<Object, Object> map = EconomicMap.create();

  @Override
  public Object get(Object key) {
    return map.get(key);
  }

  @Override
  public Object put(Object key, Object value) {
    return map.put(key, value);
  }

  @Override
  public Object remove(Object key) {
    return map.removeKey(key);
  }

  @Override
  public Set<Entry<Object, Object>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return map.size();
      }

      @Override
      public Iterator<Entry<Object, Object>> iterator() {
        return new Entries(map);
      }
    };
  }

  private static final class Entries implements Iterator<Entry<Object, Object>> {
    private final MapCursor<Object, Object> cursor;
    private int remaining;

    Entries(EconomicMap<Object, Object> map) {
      cursor = map.getEntries();
      remaining = map.size();
    }

    @Override
    public boolean hasNext() {
      return remaining > 0;
    }

    @Override
    public Entry<Object, Object> next() {
      remaining--;
      cursor.advance();
      return new SimpleImmutableEntry<>(cursor.getKey(), cursor.getValue());
    }
  }
}
