package dev.trufflelox.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The hash function that a map changes to under hash flooding, when many of its keys have one hash
 * code. It tells such keys apart by their contents where a {@link KeyedHasher} can, and else by
 * their order, in a {@link CollisionTree}. The entries stay in the map's slots, so no variant needs
 * to know of the trees.
 */
final class FloodHasher implements Hasher {
  private final Map<Integer, CollisionTree> treesByHashCode = new SwissMap<>();
  private KeyedHasher keyed = new KeyedHasher();
  private long salt;

  /** The salt follows from the map's, so that fixing that one fixes the layout. */
  FloodHasher(long mapSalt) {
    salt = Keys.nextSalt(mapSalt);
  }

  /** Whether this hash can tell the key from others that have its hash code. */
  static boolean separates(Object key) {
    return KeyedHasher.hashesContents(key) || key instanceof Comparable;
  }

  void changeSalt() {
    keyed = new KeyedHasher();
    salt = Keys.nextSalt(salt);
  }

  @Override
  public int hash(Object key) {
    if (KeyedHasher.hashesContents(key)) {
      return keyed.hash(key);
    }
    int hashCode = key.hashCode();
    CollisionTree tree = treesByHashCode.get(hashCode);
    return hash(hashCode, tree == null ? CollisionTree.UNNUMBERED : tree.numberOf(key));
  }

  private int hash(int hashCode, int number) {
    return Keys.spreadLong(((long) number << Integer.SIZE) + hashCode, salt);
  }

  @Override
  public int hashToAdd(Object key) {
    CollisionTree tree = treeOf(key);
    return tree == null ? hash(key) : hash(key.hashCode(), tree.add(key));
  }

  @Override
  public void forget(Object key) {
    CollisionTree tree = treeOf(key);
    if (tree != null) {
      tree.remove(key);
      if (tree.isEmpty()) {
        treesByHashCode.remove(key.hashCode());
      }
    }
  }

  private @Nullable CollisionTree treeOf(Object key) {
    return KeyedHasher.hashesContents(key) ? null : treesByHashCode.get(key.hashCode());
  }

  /** Starts a tree for the key's hash code, if enough of the map's keys have it. No key moves. */
  void createTreeIfNeeded(Object key, OpenMap<?, ?> map) {
    if (!KeyedHasher.hashesContents(key) && treeOf(key) == null) {
      CollisionCollector colliding = new CollisionCollector(key.hashCode(), new ArrayList<>());
      map.handleOf(colliding);
      if (colliding.keys.size() >= Keys.FLOOD_THRESHOLD) {
        treesByHashCode.put(key.hashCode(), new CollisionTree(colliding.keys));
      }
    }
  }

  /**
   * A key that equals no other. Looking it up calls its equals with each colliding key, which it
   * collects.
   */
  private record CollisionCollector(int sought, List<Object> keys) {
    @Override
    public boolean equals(@Nullable Object key) {
      if (key != null && key.hashCode() == sought && !KeyedHasher.hashesContents(key)) {
        keys.add(key);
      }
      return false;
    }

    @Override
    public int hashCode() {
      return sought;
    }
  }
}
