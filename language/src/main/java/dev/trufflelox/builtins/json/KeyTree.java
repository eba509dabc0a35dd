package dev.trufflelox.builtins.json;

import dev.trufflelox.runtime.collections.SharedKeys;
import dev.trufflelox.runtime.values.LoxString;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The sequences of keys that a context's JSON objects have had, as a tree. Objects with the same
 * keys in the same order share one table, even across calls of {@code parse}, so reading one hashes
 * nothing and {@code row["id"]} has an inline cache.
 */
final class KeyTree {
  // An object past these bounds is a dictionary rather than a record, and gets its own table.
  private static final int MAX_KEYS = 64;
  private static final int MAX_CHILDREN = 128;
  private static final int MAX_SEQUENCES = 1 << 12;

  private Sequence root = new Sequence(null, "");
  private int size;

  /** The sequence of no keys. A tree that earlier texts have filled starts again. */
  Sequence startText() {
    if (size == MAX_SEQUENCES) {
      root = new Sequence(null, "");
      size = 0;
    }
    return root;
  }

  /** A path from the root. */
  final class Sequence {
    private final @Nullable Sequence parent;
    private final String lastKey;
    private final int length;
    private final Map<String, Sequence> children = new HashMap<>();
    private @Nullable Sequence likelyChild;
    private @Nullable SharedKeys shared;

    private Sequence(@Nullable Sequence parent, String lastKey) {
      this.parent = parent;
      this.lastKey = lastKey;
      this.length = parent == null ? 0 : parent.length + 1;
    }

    int length() {
      return length;
    }

    /** Null if the key is a duplicate or is not valid text, or the tree has no room for it. */
    @Nullable Sequence with(String key) {
      Sequence child = likelyChild;
      // Jackson gives the same String each time that it meets a key.
      return child != null && child.lastKey == key ? child : findChild(key);
    }

    private @Nullable Sequence findChild(String key) {
      Sequence child = children.get(key);
      if (child == null && hasRoomFor(key)) {
        child = new Sequence(this, key);
        children.put(key, child);
        size++;
      }
      likelyChild = child;
      return child;
    }

    private boolean hasRoomFor(String key) {
      return size < MAX_SEQUENCES
          && length < MAX_KEYS
          && children.size() < MAX_CHILDREN
          && SharedKeys.isFieldName(LoxString.of(key))
          && StandardCharsets.UTF_8.newEncoder().canEncode(key)
          && !keys().contains(key);
    }

    private List<String> keys() {
      List<String> keys = parent == null ? new ArrayList<>() : parent.keys();
      if (parent != null) {
        keys.add(lastKey);
      }
      return keys;
    }

    SharedKeys shared() {
      if (shared == null) {
        shared = SharedKeys.of(keys().stream().map(LoxString::of).toList());
      }
      return shared;
    }
  }
}
