package dev.trufflelox.tables;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Gives a distinct number to each key of a map that shares one hash code, and the map hashes that
 * number too. Like the tree bins of {@code HashMap}, it finds a key's number with a logarithmic
 * count of calls to {@code compareTo}.
 *
 * <p>Only {@code equals} decides whether two keys are the same. So keys may tie in their order and
 * yet differ, and a key is also tried against each key that it can't be ordered with.
 */
final class CollisionTree {
  /** The number of a key that has no tree, or that was placed before it had one. */
  static final int UNNUMBERED = 0;

  private static final int ABSENT = -1;

  /** The class whose {@code compareTo} a class uses, or {@code Object} if it has none. */
  private static final ClassValue<Class<?>> ORDER_OF =
      new ClassValue<>() {
        @Override
        protected Class<?> computeValue(Class<?> type) {
          try {
            return Comparable.class.isAssignableFrom(type)
                ? type.getMethod("compareTo", Object.class).getDeclaringClass()
                : Object.class;
          } catch (NoSuchMethodException e) {
            throw new LinkageError(type + " is Comparable but has no compareTo.", e);
          }
        }
      };

  private record Member(Object key, int number) {}

  private final List<ComparableKeys> keysByOrder = new ArrayList<>();
  private int lastNumber = UNNUMBERED;
  private int size;

  CollisionTree(List<Object> placedKeys) {
    for (Object key : placedKeys) {
      if (find(key) == null) {
        insert(new Member(key, UNNUMBERED));
      }
    }
  }

  boolean isEmpty() {
    return size == 0;
  }

  int numberOf(Object key) {
    Member member = find(key);
    return member == null ? ABSENT : member.number;
  }

  /** Returns the key's number, which is a new one if the key was absent. */
  int add(Object key) {
    Member member = find(key);
    if (member == null) {
      member = new Member(key, ++lastNumber);
      insert(member);
    }
    return member.number;
  }

  /** Removes by identity, so pass the object that was added. */
  void remove(Object key) {
    if (keysOrderedBy(ORDER_OF.get(key.getClass())).remove(key)
        || keysOrderedBy(Object.class).remove(key)) {
      size--;
    }
  }

  private @Nullable Member find(Object key) {
    for (ComparableKeys keys : keysByOrder) {
      for (List<Member> ties : keys.candidates(key)) {
        for (Member member : ties) {
          if (Keys.same(key, member.key)) {
            return member;
          }
        }
      }
    }
    return null;
  }

  private void insert(Member member) {
    try {
      keysOrderedBy(ORDER_OF.get(member.key.getClass())).add(member);
    } catch (RuntimeException incomparable) {
      keysOrderedBy(Object.class).add(member);
    }
    size++;
  }

  private ComparableKeys keysOrderedBy(Class<?> order) {
    for (ComparableKeys keys : keysByOrder) {
      if (keys.order == order) {
        return keys;
      }
    }
    ComparableKeys keys = new ComparableKeys(order);
    keysByOrder.add(keys);
    return keys;
  }

  /**
   * The keys that have one {@code compareTo}, as sorted lists of those that tie. That method may
   * still throw, as it does for a pair of strings and a pair of numbers, and a map must take both.
   */
  private static final class ComparableKeys {
    private final Class<?> order;
    private final TreeSet<List<Member>> sorted = new TreeSet<>(this::compare);

    ComparableKeys(Class<?> order) {
      this.order = order;
    }

    private int compare(List<Member> left, List<Member> right) {
      return order == Object.class
          ? 0
          : OpenMap.<Comparable<Object>>cast(left.get(0).key).compareTo(right.get(0).key);
    }

    /** The lists that could have an equal key. */
    Collection<List<Member>> candidates(Object key) {
      if (ORDER_OF.get(key.getClass()) != order) {
        return sorted;
      }
      try {
        List<Member> ties = sorted.ceiling(List.of(new Member(key, UNNUMBERED)));
        return ties == null ? List.of() : List.of(ties);
      } catch (RuntimeException incomparable) {
        return sorted;
      }
    }

    void add(Member member) {
      List<Member> alone = new ArrayList<>(List.of(member));
      if (!sorted.add(alone)) {
        sorted.tailSet(alone).first().add(member);
      }
    }

    boolean remove(Object key) {
      for (List<Member> ties : candidates(key)) {
        if (ties.size() == 1 && ties.get(0).key == key) {
          drop(ties);
          return true;
        } else if (ties.removeIf(member -> member.key == key)) {
          return true;
        }
      }
      return false;
    }

    private void drop(List<Member> ties) {
      try {
        sorted.remove(ties);
      } catch (RuntimeException incomparable) {
        sorted.removeIf(each -> each == ties);
      }
    }
  }
}
