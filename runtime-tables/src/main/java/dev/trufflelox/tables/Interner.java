package dev.trufflelox.tables;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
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
  // The index is a Swiss table. It hashes as String does, because a String has that hash cached.
  //
  // Writers hold the lock, and readers race with them. That is safe because an entry never moves
  // within an index, and a symbol's fields are final. At worst a reader misses a symbol that is
  // being added, and then it looks again under the lock.

  /** Reclaiming shrinks the index once it has this many slots for each symbol. */
  private static final int SPARSE = 16;

  private final Object lock = new Object();
  private final ReferenceQueue<Symbol> collected = new ReferenceQueue<>();
  private volatile Index index = new Index(2, Keys.randomSalt(), null);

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
    return index.find(text, 0, text.length());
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
      if (index.growthLeft == 0) {
        index = index.rebuilt(index.keyedHasher);
      }
      Index current = index;
      Symbol symbol = new Symbol(text);
      Entry entry = new Entry(symbol, current.hash(text, 0, text.length()), collected);
      int slot = current.add(entry);
      if (current.keyedHasher == null && Control.isFlooded(current.control, entry.hash, slot)) {
        index = current.rebuilt(new KeyedHasher());
      }
      return symbol;
    }
  }

  private void reclaim() {
    for (Reference<?> dead = collected.poll(); dead != null; dead = collected.poll()) {
      index.remove((Entry) dead);
    }
    Index current = index;
    if (current.entries.length / SPARSE > current.size + 1) {
      index = current.rebuilt(current.keyedHasher);
    }
  }

  private static final class Entry extends WeakReference<Symbol> {
    // These two are read and written under the lock.
    int hash;
    int slot;

    Entry(Symbol symbol, int hash, ReferenceQueue<Symbol> queue) {
      super(symbol, queue);
      this.hash = hash;
    }
  }

  private static final class Index {
    final long[] control;
    final @Nullable Entry[] entries;
    final long salt;
    final @Nullable KeyedHasher keyedHasher;
    int size;
    int growthLeft;

    Index(int groups, long salt, @Nullable KeyedHasher keyedHasher) {
      this.control = new long[groups];
      this.entries = new Entry[groups * Control.GROUP_SLOTS];
      this.salt = salt;
      this.keyedHasher = keyedHasher;
      this.growthLeft = Control.maxLoad(groups);
    }

    int hash(CharSequence text, int start, int end) {
      return keyedHasher == null
          ? Keys.spread(stringHash(text, start, end), salt)
          : keyedHasher.hash(text, start, end);
    }

    @Nullable Symbol find(CharSequence text, int start, int end) {
      int hash = hash(text, start, end);
      int group = Control.firstGroup(control, hash);
      for (int step = 1; ; step++) {
        long word = control[group];
        for (long match = Control.match(word, hash);
            match != 0;
            match = Control.withoutFirst(match)) {
          Entry entry = entries[Control.firstSlot(group, match)];
          Symbol symbol = entry == null ? null : entry.get();
          if (symbol != null && spells(symbol.text(), text, start, end)) {
            return symbol;
          }
        }
        if (Control.endsProbe(control, word, step)) {
          return null;
        }
        group = Control.nextGroup(control, group, step);
      }
    }

    int add(Entry entry) {
      int slot = Control.freeSlot(control, entry.hash);
      growthLeft -= Control.isDeleted(control, slot) ? 0 : 1;
      Control.fill(control, slot, entry.hash);
      entries[slot] = entry;
      entry.slot = slot;
      size++;
      return slot;
    }

    /** Frees the entry's slot, unless a rebuild has dropped the entry already. */
    void remove(Entry entry) {
      if (entry.slot < entries.length && entries[entry.slot] == entry) {
        growthLeft += Control.erase(control, entry.slot) ? 1 : 0;
        entries[entry.slot] = null;
        size--;
      }
    }

    Index rebuilt(@Nullable KeyedHasher hasher) {
      Index result = new Index(Control.groupsFor(Capacity.withMargin(size)), salt, hasher);
      for (Entry entry : entries) {
        if (entry == null || entry.refersTo(null)) {
          continue;
        }
        Symbol symbol = hasher == keyedHasher ? null : entry.get();
        if (symbol != null) {
          entry.hash = result.hash(symbol.text(), 0, symbol.text().length());
        }
        result.add(entry);
      }
      return result;
    }

    TableStats stats() {
      Census census = new Census();
      census.addSlots(entries.length, Control.countDeleted(control));
      for (Entry entry : entries) {
        if (entry != null) {
          census.addKey(Control.probeLength(control, entry.hash, entry.slot));
        }
      }
      return census.toStats(keyedHasher != null);
    }
  }

  private static int stringHash(CharSequence text, int start, int end) {
    if (text instanceof String whole && end - start == whole.length()) {
      return whole.hashCode();
    }
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text.charAt(i);
    }
    return hash;
  }

  private static boolean spells(String known, CharSequence text, int start, int end) {
    if (text instanceof String whole && end - start == whole.length()) {
      return known.equals(whole);
    }
    if (known.length() != end - start) {
      return false;
    }
    for (int i = 0; i < known.length(); i++) {
      if (known.charAt(i) != text.charAt(start + i)) {
        return false;
      }
    }
    return true;
  }
}
