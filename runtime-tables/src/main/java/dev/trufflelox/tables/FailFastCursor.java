package dev.trufflelox.tables;

import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A fail-fast cursor over one array of slots: it throws once its map has been changed by anything
 * else.
 */
final class FailFastCursor<K, V extends @Nullable Object> extends AbstractCursor<K, V> {
  private final FlatMap<K, V> map;
  private int expectedModCount;
  private int remaining;
  private int slot;

  FailFastCursor(FlatMap<K, V> map) {
    this.map = map;
    expectedModCount = map.modCount;
    remaining = map.size;
    // Robin Hood's removal shifts keys back, but never past an empty slot. Starting at one means
    // that no visited key can wrap around and be visited again.
    slot = map.firstEmptySlot();
  }

  @Override
  boolean hasNext() {
    return remaining > 0;
  }

  @Override
  public boolean advance() {
    map.checkUnchanged(expectedModCount);
    return super.advance();
  }

  @Override
  void next() {
    map.checkUnchanged(expectedModCount);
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
    map.checkUnchanged(expectedModCount);
    map.removeAt(slot);
    expectedModCount = map.modCount;
    // Another key may have shifted into the slot.
    slot--;
  }
}
