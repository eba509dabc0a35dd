package dev.trufflelox.tables;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The Swiss table of an {@link Interner}. It never changes size: it is replaced. It hashes as
 * {@link String} does, because a string has that hash cached.
 */
final class SymbolIndex {
  /** An index is trimmed once it has this many slots for each symbol. */
  private static final int SPARSE = 16;

  static final class Entry extends WeakReference<Symbol> {
    /** A copy of the symbol's text, which saves a lookup one cache miss. */
    private final String text;

    // Only writers use these two.
    private int hash;
    private int slot;

    Entry(Symbol symbol, ReferenceQueue<Symbol> queue) {
      super(symbol, queue);
      text = symbol.text();
    }
  }

  private final long[] control;
  private final @Nullable Entry[] entries;
  private final long salt;
  private final @Nullable KeyedHasher keyedHasher;
  private int size;
  private int growthLeft;

  SymbolIndex() {
    this(2, Keys.randomSalt(), null);
  }

  private SymbolIndex(int groups, long salt, @Nullable KeyedHasher keyedHasher) {
    this.control = new long[groups];
    this.entries = new Entry[groups * Control.GROUP_SLOTS];
    this.salt = salt;
    this.keyedHasher = keyedHasher;
    this.growthLeft = Control.maxLoad(groups);
  }

  /** Tries the first candidate with the string's own quick comparison, before a full search. */
  @Nullable Symbol find(String text) {
    int hash = hash(text);
    int group = Control.firstGroup(control, hash);
    long match = Control.match(control[group], hash);
    Entry entry = match == 0 ? null : entries[Control.firstSlot(group, match)];
    Symbol symbol = entry != null && text.equals(entry.text) ? entry.get() : null;
    return symbol != null ? symbol : search(hash, text, 0, text.length());
  }

  @Nullable Symbol find(CharSequence text, int start, int end) {
    return search(hash(text, start, end), text, start, end);
  }

  private @Nullable Symbol search(int hash, CharSequence text, int start, int end) {
    int group = Control.firstGroup(control, hash);
    for (int step = 1; ; step++) {
      long word = control[group];
      long match = Control.match(word, hash);
      for (; match != 0; match = Control.withoutFirst(match)) {
        Entry entry = entries[Control.firstSlot(group, match)];
        Symbol symbol = entry != null && spells(entry.text, text, start, end) ? entry.get() : null;
        if (symbol != null) {
          return symbol;
        }
      }
      if (Control.endsProbe(control, word, step)) {
        return null;
      }
      group = Control.nextGroup(control, group, step);
    }
  }

  private static boolean spells(String known, CharSequence text, int start, int end) {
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

  private int hash(String text) {
    return keyedHasher == null ? Keys.spread(text.hashCode(), salt) : keyedHasher.hash(text);
  }

  private int hash(CharSequence text, int start, int end) {
    if (keyedHasher != null) {
      return keyedHasher.hash(text, start, end);
    }
    int hashCode = 0;
    for (int i = start; i < end; i++) {
      hashCode = 31 * hashCode + text.charAt(i);
    }
    return Keys.spread(hashCode, salt);
  }

  /** Adds an entry, and returns this index or its successor. */
  SymbolIndex with(Entry entry) {
    if (growthLeft == 0) {
      return rebuilt(keyedHasher).with(entry);
    }
    entry.hash = hash(entry.text);
    place(entry);
    boolean flooded = keyedHasher == null && Control.isFlooded(control, entry.hash, entry.slot);
    return flooded ? rebuilt(new KeyedHasher()) : this;
  }

  private void place(Entry entry) {
    entry.slot = Control.freeSlot(control, entry.hash);
    growthLeft -= Control.isDeleted(control, entry.slot) ? 0 : 1;
    Control.fill(control, entry.slot, entry.hash);
    entries[entry.slot] = entry;
    size++;
  }

  /** Frees the entry's slot, unless a rebuild has dropped the entry already. */
  void remove(Entry entry) {
    if (entry.slot < entries.length && entries[entry.slot] == entry) {
      growthLeft += Control.erase(control, entry.slot) ? 1 : 0;
      entries[entry.slot] = null;
      size--;
    }
  }

  /** Returns this index, or a smaller one if it is mostly empty. */
  SymbolIndex trimmed() {
    return entries.length / SPARSE > size + 1 ? rebuilt(keyedHasher) : this;
  }

  private SymbolIndex rebuilt(@Nullable KeyedHasher hasher) {
    SymbolIndex next = new SymbolIndex(Control.groupsFor(Capacity.withMargin(size)), salt, hasher);
    for (Entry entry : entries) {
      if (entry != null && !entry.refersTo(null)) {
        entry.hash = hasher == keyedHasher ? entry.hash : next.hash(entry.text);
        next.place(entry);
      }
    }
    return next;
  }

  TableStats stats() {
    StatsBuilder stats = new StatsBuilder();
    stats.addSlots(entries.length, Control.countDeleted(control));
    for (Entry entry : entries) {
      if (entry != null) {
        stats.addKey(Control.probeLength(control, entry.hash, entry.slot));
      }
    }
    return stats.toStats(keyedHasher != null);
  }
}
