package dev.trufflelox.benchmarks.tables;

import dev.trufflelox.tables.Interner;
import java.util.SplittableRandom;

/** The types of keys that are measured. */
public enum KeyKind {
  /** Interned names, which compare by identity. */
  SYMBOL,
  /** Names of 8 to 13 letters. */
  STRING,
  /** Random {@code Long}s. */
  NUMBER;

  private static final int LETTERS = 26;

  /** Enough letters to spell any index that is used. */
  private static final int INDEX_LETTERS = 5;

  /** Distinct keys, the same on every call. */
  Object[] generate(int count) {
    var random = new SplittableRandom(count);
    var interner = new Interner();
    var keys = new Object[count];
    for (int i = 0; i < count; i++) {
      keys[i] =
          switch (this) {
            case SYMBOL -> interner.intern(name(i, random));
            case STRING -> name(i, random);
            case NUMBER -> random.nextLong();
          };
    }
    return keys;
  }

  /** Equal keys that are other objects where the type allows it, as a program's lookups are. */
  Object[] copy(Object[] keys) {
    var copies = new Object[keys.length];
    for (int i = 0; i < keys.length; i++) {
      copies[i] =
          switch (this) {
            case SYMBOL -> keys[i];
            case STRING -> new String(((String) keys[i]).toCharArray());
            case NUMBER -> Long.valueOf(((Long) keys[i]).longValue());
          };
    }
    return copies;
  }

  /** Random letters, and then some that spell the index and so make the name unique. */
  private static String name(int index, SplittableRandom random) {
    var letters = new char[random.nextInt(8, 14)];
    int rest = index;
    for (int i = 0; i < letters.length; i++) {
      boolean spellsIndex = i >= letters.length - INDEX_LETTERS;
      letters[i] = (char) ('a' + (spellsIndex ? rest % LETTERS : random.nextInt(LETTERS)));
      rest /= spellsIndex ? LETTERS : 1;
    }
    return new String(letters);
  }
}
