package dev.trufflelox.benchmarks.tables;

import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.procedures.LongLongProcedure;
import dev.trufflelox.tables.LongLongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.HashMap;
import java.util.Map;

/** The maps from {@code long} to {@code long} that are measured, each with its default settings. */
public enum LongContender {
  HASH_MAP("HashMap"),
  LONG_LONG("LongLongMap"),
  FASTUTIL("fastutil"),
  HPPC("HPPC");

  /** The quickest way that each map has to do what is timed. A JVM loads one implementation. */
  interface Subject {
    /** The key's value, or 0. */
    long get(long key);

    void put(long key, long value);

    void remove(long key);

    void forEach(LongLongMap.EntryConsumer action);
  }

  final String label;

  LongContender(String label) {
    this.label = label;
  }

  Subject create() {
    return switch (this) {
      case HASH_MAP -> new Boxed(new HashMap<>());
      case LONG_LONG -> new Ours(new LongLongMap());
      case FASTUTIL -> new Fastutil(new Long2LongOpenHashMap());
      case HPPC -> new Hppc(new LongLongHashMap());
    };
  }

  private record Boxed(Map<Long, Long> map) implements Subject {
    @Override
    public long get(long key) {
      return map.getOrDefault(key, 0L);
    }

    @Override
    public void put(long key, long value) {
      map.put(key, value);
    }

    @Override
    public void remove(long key) {
      map.remove(key);
    }

    @Override
    public void forEach(LongLongMap.EntryConsumer action) {
      map.forEach(action::accept);
    }
  }

  private record Ours(LongLongMap map) implements Subject {
    @Override
    public long get(long key) {
      return map.getOrDefault(key, 0);
    }

    @Override
    public void put(long key, long value) {
      map.put(key, value);
    }

    @Override
    public void remove(long key) {
      map.remove(key);
    }

    @Override
    public void forEach(LongLongMap.EntryConsumer action) {
      map.forEach(action);
    }
  }

  private record Fastutil(Long2LongOpenHashMap map) implements Subject {
    @Override
    public long get(long key) {
      return map.get(key);
    }

    @Override
    public void put(long key, long value) {
      map.put(key, value);
    }

    @Override
    public void remove(long key) {
      map.remove(key);
    }

    @Override
    public void forEach(LongLongMap.EntryConsumer action) {
      map.long2LongEntrySet()
          .fastForEach(entry -> action.accept(entry.getLongKey(), entry.getLongValue()));
    }
  }

  private record Hppc(LongLongHashMap map) implements Subject {
    @Override
    public long get(long key) {
      return map.get(key);
    }

    @Override
    public void put(long key, long value) {
      map.put(key, value);
    }

    @Override
    public void remove(long key) {
      map.remove(key);
    }

    @Override
    public void forEach(LongLongMap.EntryConsumer action) {
      map.forEach((LongLongProcedure) action::accept);
    }
  }
}
