package dev.trufflelox.tables;

import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The keys of an ordered map, unboxed. It numbers them in the order of insertion, and the caller
 * keeps the values in arrays of its own, by that <i>position</i>. Lox's maps are built on it.
 *
 * <p>A key is a pair of 64-bit words, which is room for a number or a short text. A larger key is
 * an <i>object</i> as well, and its words are a hash of it. The storage follows what is held:
 *
 * <pre>
 * control, positions   a Swiss table from a key's hash to its position
 * words                each key's first word, and its second unless all of those are 0
 * objects              only once a key has an object
 * holes                only once a key has been removed: a bit for each position
 * </pre>
 *
 * <p>A table of up to eight keys is one group whose slots are the positions themselves.
 *
 * <p>The table never grows by itself. When the table {@linkplain #isFull is full}, the caller
 * replaces it with a {@linkplain #rebuilt rebuilt} one, and closes the same holes among its values.
 * Any number of threads may read a safely published table that nobody changes.
 */
public final class PackedKeyTable {
  /** The position of a key that is not in the table. */
  public static final int ABSENT = -1;

  /** What {@link #findAtHome} returns when only the full search of {@link #find} can tell. */
  public static final int UNSURE = -2;

  /** Out of eight slots. The lower the load, the more lookups {@link #findAtHome} can answer. */
  private static final int KEYS_PER_GROUP = 5;

  private static final int FIRST_CAPACITY = 4;

  /** A table is sparse once this many positions are in use for each key. */
  private static final int SPARSE = 16;

  /** Spare positions after a compaction, so that a small table is not rebuilt at every turn. */
  private static final int CHURN_ROOM = 12;

  private static final int[] SLOTS_AS_POSITIONS = {0, 1, 2, 3, 4, 5, 6, 7};
  private static final @Nullable Object[] NO_OBJECTS = {};

  private final long[] control;
  private final int[] positions;
  private long[] words;

  /** 1 if keys take two words and 0 if one: log2 of their width. */
  private byte widthShift;

  private @Nullable Object[] objects = NO_OBJECTS;
  private long @Nullable [] holes;
  private SerialNumbers serials = SerialNumbers.POSITIONS;
  private int size;

  /** The position of the oldest key, so that using the table as a queue is not quadratic. */
  private int start;

  /** The position of the next insertion. */
  private int end;

  /** Creates an empty table with no room, which is to be {@linkplain #rebuilt rebuilt} first. */
  public PackedKeyTable() {
    this(0, 0);
  }

  private PackedKeyTable(int capacity, int widthShift) {
    boolean isSmall = capacity <= Control.GROUP_SLOTS;
    this.control = new long[isSmall ? 1 : capacity / KEYS_PER_GROUP];
    this.positions = isSmall ? SLOTS_AS_POSITIONS : new int[control.length * Control.GROUP_SLOTS];
    this.words = new long[capacity << widthShift];
    this.widthShift = (byte) widthShift;
  }

  private static int hash(long first, long second) {
    return WordHash.finish(WordHash.combine(first, second));
  }

  /**
   * Tries the first candidate in the key's first group, where nearly every lookup ends. It has no
   * loop and compares no objects, so that a compiler can copy it into each of its callers.
   *
   * @param first the key's first word
   * @param second its second word
   * @return the position of a key with those words, {@link #ABSENT} or {@link #UNSURE}
   */
  public int findAtHome(long first, long second) {
    int hash = hash(first, second);
    int group = Control.firstGroup(control, hash);
    long word = control[group];
    long match = Control.match(word, hash);
    if (match == 0) {
      return Control.endsProbe(control, word, 1) ? ABSENT : UNSURE;
    }
    int position = positions[Control.firstSlotWithoutBranches(group, match)];
    return hasWords(position, first, second) ? position : UNSURE;
  }

  private boolean hasWords(int position, long first, long second) {
    return firstAt(position) == first && secondAt(position) == second;
  }

  /**
   * Finds a key. Two keys with the same words are equal, unless both have objects that differ.
   *
   * @param first the key's first word
   * @param second its second word
   * @param object its object, if it has one
   * @param areEqual compares that object with another key's
   * @return the key's position, or {@link #ABSENT}
   */
  public int find(
      long first, long second, @Nullable Object object, BiPredicate<Object, Object> areEqual) {
    int slot = slotOf(first, second, object, areEqual);
    return slot < 0 ? ABSENT : positions[slot];
  }

  private int slotOf(
      long first, long second, @Nullable Object object, BiPredicate<Object, Object> areEqual) {
    int hash = hash(first, second);
    int group = Control.firstGroup(control, hash);
    for (int step = 1; ; step++) {
      long word = control[group];
      long match = Control.match(word, hash);
      for (; match != 0; match = Control.withoutFirst(match)) {
        int slot = Control.firstSlotWithoutBranches(group, match);
        int position = positions[slot];
        if (hasWords(position, first, second)) {
          Object resident = object == null ? null : objectAt(position);
          if (object == null || resident == null || areEqual.test(object, resident)) {
            return slot;
          }
        }
      }
      if (Control.endsProbe(control, word, step)) {
        return ABSENT;
      }
      group = Control.nextGroup(control, group, step);
    }
  }

  /**
   * Adds a key that is absent.
   *
   * @param first the key's first word
   * @param second its second word
   * @param object its object, if it has one
   * @return its position, which is the table's {@link #end} before the call
   * @throws IllegalStateException if the table {@linkplain #isFull is full}
   */
  public int add(long first, long second, @Nullable Object object) {
    if (isFull()) {
      throw new IllegalStateException("The table is full, and must be rebuilt first.");
    }
    if (second != 0 && widthShift == 0) {
      widen();
    }
    if (object != null) {
      if (objects == NO_OBJECTS) {
        objects = new Object[capacity()];
      }
      objects[end] = object;
    }
    words[(end << widthShift) + widthShift] = second;
    words[end << widthShift] = first;
    index(end, hash(first, second));
    size++;
    return end++;
  }

  /** Enters the key at a position into the Swiss table. */
  private void index(int position, int hash) {
    if (positions == SLOTS_AS_POSITIONS) {
      Control.fill(control, position, hash);
    } else {
      int slot = Control.freeSlot(control, hash);
      Control.fill(control, slot, hash);
      positions[slot] = position;
    }
  }

  private void widen() {
    long[] pairs = new long[words.length * 2];
    for (int position = 0; position < end; position++) {
      pairs[position * 2] = words[position];
    }
    words = pairs;
    widthShift = 1;
  }

  /**
   * Removes a key, and leaves a hole at its position. The arguments are those of {@link #find}.
   *
   * @param first the key's first word
   * @param second its second word
   * @param object its object, if it has one
   * @param areEqual compares that object with another key's
   * @return the position that the key had, or {@link #ABSENT}
   */
  public int remove(
      long first, long second, @Nullable Object object, BiPredicate<Object, Object> areEqual) {
    int slot = slotOf(first, second, object, areEqual);
    if (slot < 0) {
      return ABSENT;
    }
    if (holes == null) {
      holes = new long[capacity() / Long.SIZE + 1];
    }
    int position = positions[slot];
    holes[position / Long.SIZE] |= 1L << position;
    Control.erase(control, slot);
    if (position < objects.length) {
      objects[position] = null;
    }
    size--;
    start = skipHoles(start);
    return position;
  }

  /**
   * Returns a table of the same keys in the same order, with no holes and with room for more.
   *
   * @return a new table, in which an iteration over this one can go on
   * @throws IllegalStateException if that is too large, which takes over 200 million keys
   */
  public PackedKeyTable rebuilt() {
    // A table that has had removals is likely to have more, so put off its next compaction.
    long room = end > size ? size + size / 2L + CHURN_ROOM : size + 1L;
    PackedKeyTable next = new PackedKeyTable(capacityFor(room), widthShift);
    next.objects = objects == NO_OBJECTS ? NO_OBJECTS : new Object[next.capacity()];
    if (end > size) {
      closeHolesInto(next);
    } else {
      copyInto(next, 0, 0, size);
      next.serials = serials;
    }
    next.size = size;
    next.end = size;
    for (int position = 0; position < size; position++) {
      next.index(position, hash(next.firstAt(position), next.secondAt(position)));
    }
    return next;
  }

  private void closeHolesInto(PackedKeyTable next) {
    long[] survivors = new long[size];
    for (int to = 0, from = -1; to < size; to++) {
      from = skipHoles(from + 1);
      copyInto(next, from, to, 1);
      survivors[to] = serials.at(from);
    }
    next.serials = serials.keeping(survivors, end);
  }

  private void copyInto(PackedKeyTable next, int from, int to, int count) {
    System.arraycopy(words, from << widthShift, next.words, to << widthShift, count << widthShift);
    if (objects != NO_OBJECTS) {
      System.arraycopy(objects, from, next.objects, to, count);
    }
  }

  private static int capacityFor(long keys) {
    if (keys <= Control.GROUP_SLOTS) {
      return keys <= FIRST_CAPACITY ? FIRST_CAPACITY : Control.GROUP_SLOTS;
    }
    return Capacity.forEntries(keys, KEYS_PER_GROUP) / Control.GROUP_SLOTS * KEYS_PER_GROUP;
  }

  /**
   * Returns an empty table with no room.
   *
   * @return a new table, in which an iteration over this one can go on
   */
  public PackedKeyTable cleared() {
    PackedKeyTable next = new PackedKeyTable();
    next.serials = serials.keepingNone(end);
    return next;
  }

  /**
   * Returns the number of keys.
   *
   * @return the number of positions that are not holes
   */
  public int size() {
    return size;
  }

  /**
   * Returns the position of the next insertion.
   *
   * @return the number of keys and holes
   */
  public int end() {
    return end;
  }

  /**
   * Returns the number of positions.
   *
   * @return the length that an array of values needs
   */
  public int capacity() {
    return words.length >>> widthShift;
  }

  /**
   * Tells whether the positions have run out.
   *
   * @return whether the table must be rebuilt before an insertion
   */
  public boolean isFull() {
    return end == capacity();
  }

  /**
   * Tells whether the positions are nearly all holes.
   *
   * @return whether a rebuild would give most of the storage back
   */
  public boolean isSparse() {
    return end / SPARSE > size + CHURN_ROOM;
  }

  /**
   * Returns a key's first word.
   *
   * @param position the key's position
   * @return the word
   */
  public long firstAt(int position) {
    return words[position << widthShift];
  }

  /**
   * Returns a key's second word.
   *
   * @param position the key's position
   * @return the word
   */
  public long secondAt(int position) {
    return words[(position << widthShift) + widthShift] & -widthShift;
  }

  /**
   * Returns a key's object.
   *
   * @param position the key's position
   * @return the object, or null if the words are all of the key
   */
  public @Nullable Object objectAt(int position) {
    return position < objects.length ? objects[position] : null;
  }

  /**
   * Returns the first position from the given one on that is not a hole.
   *
   * @param from a position, up to the {@link #end}
   * @return the position of a key, or else the end
   */
  public int skipHoles(int from) {
    int position = Math.max(from, start);
    while (holes != null && (holes[position / Long.SIZE] & (1L << position)) != 0) {
      position += holes[position / Long.SIZE] == -1 ? Long.SIZE - position % Long.SIZE : 1;
    }
    return position;
  }

  /**
   * Tells whether no key was ever removed from this table or from those that it replaced.
   *
   * @return whether there are no holes, and each key's serial is its position
   */
  public boolean isGapless() {
    return holes == null && serials == SerialNumbers.POSITIONS;
  }

  /**
   * Returns a key's serial number. An iterator remembers that, since a rebuild changes positions.
   *
   * @param position the key's position
   * @return the number of insertions before the key's
   */
  public long serialAt(int position) {
    return serials.at(position);
  }

  /**
   * Advances an iteration, whatever has been added, removed or rebuilt since its last step.
   *
   * @param position where the last key was when it was visited, or -1 at the start
   * @param serial that key's {@linkplain #serialAt serial}, or -1 at the start
   * @return the position of the next key, or else the {@link #end}
   */
  public int positionAfter(int position, long serial) {
    boolean hasStayed = position >= 0 && serials.at(position) == serial;
    return skipHoles(hasStayed ? position + 1 : serials.positionOf(serial + 1));
  }

  /**
   * Examines every slot, in time that grows with the capacity.
   *
   * @return the capacity, load, tombstones and probe lengths of the Swiss table
   */
  public TableStats stats() {
    StatsBuilder stats = new StatsBuilder();
    stats.addSlots(positions.length, Control.countDeleted(control));
    for (int slot = 0; slot < positions.length; slot++) {
      if (Control.isFull(control, slot)) {
        int hash = hash(firstAt(positions[slot]), secondAt(positions[slot]));
        stats.addKey(Control.probeLength(control, hash, slot));
      }
    }
    return stats.toStats(/* keyedHash= */ true);
  }
}
