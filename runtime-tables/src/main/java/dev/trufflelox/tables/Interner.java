package dev.trufflelox.tables;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each text one {@link Symbol}.
 *
 * <p>It is weak: a symbol keeps its identity while anything can reach it, and is collected after
 * that. Its slot is reclaimed by a later insertion. It is safe across threads, and finding a symbol
 * that exists takes no lock and allocates nothing. Texts chosen to collide make it change to a
 * keyed hash.
 */
public final class Interner {
  // Writers hold the lock, and readers race with them. That is safe because an entry never moves
  // within an index, and its text and its symbol's fields are final. At worst a reader misses a
  // symbol that is being added, and then it looks again under the lock.

  private final Object lock = new Object();
  private final ReferenceQueue<Symbol> collected = new ReferenceQueue<>();
  private volatile SymbolIndex index = new SymbolIndex();

  /** Creates an interner with no symbols. */
  public Interner() {}

  /**
   * Returns the symbol for a text, creating it if there is none.
   *
   * @param text the characters, which must not change during the call
   * @return the one symbol with that text
   */
  public Symbol intern(CharSequence text) {
    Symbol found = find(text);
    return found != null ? found : add(text.toString());
  }

  /**
   * Returns the symbol for a range of a text, creating it if there is none. The range is copied
   * only in that case.
   *
   * @param text the characters, which must not change during the call
   * @param start the first index
   * @param end the index after the last
   * @return the one symbol with the text of that range
   * @throws IndexOutOfBoundsException if the range is not within the text
   */
  public Symbol intern(CharSequence text, int start, int end) {
    Objects.checkFromToIndex(start, end, text.length());
    Symbol found = index.find(text, start, end);
    return found != null ? found : add(text.subSequence(start, end).toString());
  }

  /**
   * Returns the symbol for a text, without creating one.
   *
   * @param text the characters, which must not change during the call
   * @return the symbol, or null if there is none
   */
  public @Nullable Symbol find(CharSequence text) {
    return text instanceof String string ? index.find(string) : index.find(text, 0, text.length());
  }

  /**
   * Reclaims the slots of collected symbols, and then examines every slot.
   *
   * @return the size, capacity, tombstones and probe lengths
   */
  public TableStats stats() {
    synchronized (lock) {
      reclaim();
      return index.stats();
    }
  }

  private Symbol add(String text) {
    synchronized (lock) {
      Symbol found = find(text);
      if (found != null) {
        return found;
      }
      reclaim();
      Symbol symbol = new Symbol(text);
      publish(index.with(new SymbolIndex.Entry(symbol, collected)));
      return symbol;
    }
  }

  private void reclaim() {
    SymbolIndex current = index;
    for (Reference<?> dead = collected.poll(); dead != null; dead = collected.poll()) {
      current.remove((SymbolIndex.Entry) dead);
    }
    publish(current.trimmed());
  }

  /**
   * Skips a write that would change nothing, since it would still invalidate the readers' cache
   * line.
   */
  private void publish(SymbolIndex next) {
    if (next != index) {
      index = next;
    }
  }
}
