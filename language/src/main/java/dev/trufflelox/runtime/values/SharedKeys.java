package dev.trufflelox.runtime.values;

import dev.trufflelox.LoxLanguage;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.tables.PackedKeyTable;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * The keys that the maps from one literal have in common, as instances have a shape. Maps that
 * serve as records then hold only their values, and a site can remember where a key is.
 *
 * <p>The table never changes. It has at most one successor, with the string that the first of its
 * maps went on to add. A map that adds any other key, or removes one, gets a table of its own. So a
 * literal keeps a short chain of tables, and not a tree. It is safe across threads.
 */
public final class SharedKeys {
  /** Past this many keys a map is hardly a record. */
  private static final int MAX_CHAINED_KEYS = 32;

  private static final int MAX_KEY_BYTES = 64;

  final PackedKeyTable table;
  private volatile @Nullable SharedKeys successor;

  private SharedKeys(PackedKeyTable table) {
    this.table = table;
  }

  /** For literals, which are all different. */
  public static SharedKeys of(Collection<LoxString> literals) {
    PackedKeyTable table = new PackedKeyTable();
    for (LoxString key : literals) {
      table = table.isFull() ? table.rebuilt() : table;
      MapKeys.add(table, key, key);
    }
    return new SharedKeys(table);
  }

  /** Whether the key is small enough for code to keep, which outlives a context. */
  public static boolean isFieldName(LoxString key) {
    return key.byteLength <= MAX_KEY_BYTES;
  }

  /** The key's position in each map that has these keys. */
  @TruffleBoundary
  public int positionOf(LoxString key) {
    return MapKeys.find(table, key, key);
  }

  /** The keys after adding one that is absent, or null if they can't be shared. */
  @Nullable SharedKeys with(Object key) {
    if (!(key instanceof LoxString name)
        || !isFieldName(name)
        || table.size() >= MAX_CHAINED_KEYS) {
      return null;
    }
    SharedKeys next = successor;
    if (next == null) {
      PackedKeyTable extended = table.rebuilt();
      LoxString copy = LoxString.interned(LoxLanguage.get(null).intern(name.text()));
      MapKeys.add(extended, copy, copy);
      next = new SharedKeys(extended);
      successor = next;
    }
    return next.positionOf(name) == PackedKeyTable.ABSENT ? null : next;
  }
}
