package dev.trufflelox.runtime.values;

import dev.trufflelox.tables.WordHash;
import org.jspecify.annotations.Nullable;

/**
 * The short strings that {@code split} made last. The words of a text and the cells of a table
 * repeat, and a program that keeps them then has one object for each word, and not for each use.
 */
public final class RecentStrings {
  private static final int FIRST_SLOTS = 16;
  private static final int MAX_SLOTS = 1 << 13;

  /** Each string has one slot, and pushes out whichever was there. */
  private @Nullable ShortString[] slots = new ShortString[FIRST_SLOTS];

  /** Of the strings in the slots, so that a miss does not wait for one to come from memory. */
  private int[] hashes = new int[FIRST_SLOTS];

  private int misses;

  /** The text's bytes between two offsets. */
  public LoxString piece(LoxString text, int from, int end) {
    int size = end - from;
    if (size <= 1 || size > ShortString.MAX_BYTES) {
      return text.sliceBytes(from, end);
    }
    long first = text.wordAt(from, end);
    long rest = size > Long.BYTES ? text.wordAt(from + Long.BYTES, end) : 0;
    int hash = WordHash.finish(first + rest * 31);
    int slot = hash & (slots.length - 1);
    ShortString known = hashes[slot] == hash ? slots[slot] : null;
    if (known != null && known.hasText(first, rest, size)) {
      return known;
    }
    ShortString piece = ShortString.of(first, rest, size);
    slots[slot] = piece;
    hashes[slot] = hash;
    // A context that splits little pays for little.
    if (slots.length < MAX_SLOTS && ++misses > slots.length) {
      hashes = new int[slots.length * 2];
      slots = new ShortString[hashes.length];
    }
    return piece;
  }
}
