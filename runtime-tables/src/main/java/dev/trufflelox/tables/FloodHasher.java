package dev.trufflelox.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The hash of one map, after many of its keys have had one hash code. It tells such keys apart by
 * their contents where a {@link KeyedHasher} can, and else by their order, in a {@link
 * CollisionTree}. The entries stay in the map's slots, so no variant needs to know of the trees.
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
    return KeyedHasher.seesInside(key) || key instanceof Comparable;
  }

  void changeSalt() {
    keyed = new KeyedHasher();
    salt = Keys.nextSalt(salt);
  }

  @Override
  public int hash(Object key) {
    if (KeyedHasher.seesInside(key)) {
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
    return KeyedHasher.seesInside(key) ? null : treesByHashCode.get(key.hashCode());
  }

  /** Starts a tree for the key's hash code, if enough of the map's keys have it. No key moves. */
  void plantTree(Object key, OpenMap<?, ?> map) {
    if (!KeyedHasher.seesInside(key) && treeOf(key) == null) {
      Collector colliding = new Collector(key.hashCode(), new ArrayList<>());
      map.placeOf(colliding);
      if (colliding.keys.size() >= Keys.FLOOD) {
        treesByHashCode.put(key.hashCode(), new CollisionTree(colliding.keys));
      }
    }
  }

  /** A key that equals none, so a lookup of it is shown every key that has its hash code. */
  private record Collector(int sought, List<Object> keys) {
    @Override
    public boolean equals(@Nullable Object key) {
      if (key != null && key.hashCode() == sought && !KeyedHasher.seesInside(key)) {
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
