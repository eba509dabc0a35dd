package dev.trufflelox.tables;

import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A walk over one array of slots, which refuses to go on once its map has been changed. */
final class FailFastWalk<K, V extends @Nullable Object> extends Walk<K, V> {
  private final FlatMap<K, V> map;
  private int expectedChanges;
  private int remaining;
  private int slot;

  FailFastWalk(FlatMap<K, V> map) {
    this.map = map;
    expectedChanges = map.changes;
    remaining = map.size;
    // No run of slots crosses an empty one, so a removal never shifts a visited key ahead of us.
    slot = map.firstEmptySlot();
  }

  @Override
  boolean hasNext() {
    return remaining > 0;
  }

  @Override
  public boolean advance() {
    map.checkUnchanged(expectedChanges);
    return super.advance();
  }

  @Override
  void next() {
    map.checkUnchanged(expectedChanges);
    if (remaining == 0) {
      throw new NoSuchElementException();
    }
    @Nullable Object[] keys = map.keys;
    int next = slot;
    do {
      next = (next + 1) & (keys.length - 1);
    } while (!FlatMap.isKey(keys[next]));
    slot = next;
    remaining--;
    visit(keys[next], map.values[next]);
  }

  @Override
  void removeVisited(Object visited) {
    map.checkUnchanged(expectedChanges);
    map.removeAt(slot);
    expectedChanges = map.changes;
    // Another key may have shifted into the slot.
    slot--;
  }
}
