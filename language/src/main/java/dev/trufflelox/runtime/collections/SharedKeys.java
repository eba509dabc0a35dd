package dev.trufflelox.runtime.collections;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.ShortString;
import dev.trufflelox.tables.PackedKeyTable;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * The keys that the maps from one literal have in common, as instances have a shape. Maps that
 * serve as records then hold only their values, and an inline cache can remember where a key is.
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

  /** The key that was added to the predecessor. */
  private final LoxString lastKey;

  private volatile @Nullable SharedKeys successor;

  private SharedKeys(PackedKeyTable table, LoxString lastKey) {
    this.table = table;
    this.lastKey = lastKey;
  }

  /** For literals, which are all different. */
  public static SharedKeys of(Collection<LoxString> literals) {
    PackedKeyTable table = new PackedKeyTable();
    for (LoxString key : literals) {
      table = table.isFull() ? table.rebuilt() : table;
      MapKeys.add(table, key);
    }
    return new SharedKeys(table, ShortString.EMPTY);
  }

  /** Whether the key is small enough to keep in a node, which may outlive the context. */
  public static boolean isFieldName(LoxString key) {
    return key.byteLength() <= MAX_KEY_BYTES;
  }

  /** The key's position in each map that has these keys. */
  @TruffleBoundary
  public int positionOf(LoxString key) {
    return MapKeys.find(table, key, key);
  }

  /** The keys after adding one, or null if it is present or they can't be shared. */
  @Nullable SharedKeys with(LoxString key) {
    SharedKeys next = successor;
    if (next != null) {
      return next.lastKey.hasSameText(key) ? next : null;
    }
    if (!isFieldName(key) || table.size() >= MAX_CHAINED_KEYS || positionOf(key) >= 0) {
      return null;
    }
    LoxString name = LoxString.interned(Language.get(null).intern(key.text()));
    PackedKeyTable extended = table.rebuilt();
    MapKeys.add(extended, name);
    next = new SharedKeys(extended, name);
    successor = next;
    return next;
  }
}
