package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.values.LoxIterator;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.tables.PackedKeyTable;
import org.jspecify.annotations.Nullable;

/**
 * Gives the keys of a map in order. The map may change meanwhile, and even rebuild its table: each
 * key has a serial number, by which the iterator finds its place again.
 */
public final class MapIterator extends LoxIterator {
  private final LoxMap map;

  // The current entry, as it was when the iterator reached it.
  private PackedKeyTable table;
  private int position = -1;
  private long serial = -1;
  private @Nullable Object keyObject;

  MapIterator(LoxMap map) {
    this.map = map;
    this.table = map.table();
  }

  @Override
  public boolean advance() {
    PackedKeyTable latest = map.table();
    int next = latest.isGapless() ? position + 1 : positionAfter(latest, position, serial);
    if (next >= latest.end()) {
      map.setIteratedPosition(PackedKeyTable.ABSENT);
      return false;
    }
    map.setIteratedPosition(next);
    table = latest;
    position = next;
    serial = latest.serialAt(next);
    keyObject = latest.objectAt(next);
    return true;
  }

  @TruffleBoundary
  private static int positionAfter(PackedKeyTable table, int position, long serial) {
    return table.positionAfter(position, serial);
  }

  @Override
  public Object current() {
    return isAtNumber() ? (Object) number() : object();
  }

  /** Which of the two methods below gives the current key. */
  public boolean isAtNumber() {
    return keyObject == null
        && table.secondAt(position) == MapKeys.NO_TEXT
        && !PackedTuple.isPacked(table.firstAt(position));
  }

  public double number() {
    return Double.longBitsToDouble(table.firstAt(position));
  }

  public Object object() {
    return keyObject != null
        ? keyObject
        : MapKeys.unpack(table.firstAt(position), table.secondAt(position));
  }

  /** The current key's latest value, or nil if it has been removed. */
  @TruffleBoundary
  public Object value() {
    PackedKeyTable latest = map.table();
    if (table == latest && table.skipHoles(position) == position) {
      return map.value(position);
    }
    int moved = latest.positionAfter(-1, serial - 1);
    return moved < latest.end() && latest.serialAt(moved) == serial ? map.value(moved) : Nil.NIL;
  }

  /** The current key and its value. The map must not have changed since {@link #advance}. */
  public LoxTuple pair() {
    LoxTuple pair = new LoxTuple(2);
    if (isAtNumber()) {
      pair.initNumber(0, number());
    } else {
      pair.initReference(0, object());
    }
    Object value = map.reference(position);
    if (value == null) {
      pair.initNumber(1, map.number(position));
    } else {
      pair.initReference(1, value);
    }
    return pair;
  }

  /** Gives each entry as interop has it. */
  LoxIterator asEntries() {
    return new LoxIterator() {
      @Override
      public boolean advance() {
        return MapIterator.this.advance();
      }

      @Override
      public Object current() {
        return new MapEntry(map, MapIterator.this.current(), value());
      }
    };
  }

  /** Gives each key and then its value. */
  LoxIterator withValues() {
    return new LoxIterator() {
      private boolean isAtKey;

      @Override
      public boolean advance() {
        isAtKey = !isAtKey;
        return !isAtKey || MapIterator.this.advance();
      }

      @Override
      public Object current() {
        return isAtKey ? MapIterator.this.current() : value();
      }
    };
  }

  /** Where the current entry is in the table. */
  int position() {
    return position;
  }

  /** The key at a position of the table, or null if there is none. */
  static @Nullable Object keyAt(LoxMap map, int position) {
    MapIterator entry = new MapIterator(map);
    if (position >= entry.table.end() || entry.table.skipHoles(position) != position) {
      return null;
    }
    entry.position = position;
    entry.keyObject = entry.table.objectAt(position);
    return entry.current();
  }
}
