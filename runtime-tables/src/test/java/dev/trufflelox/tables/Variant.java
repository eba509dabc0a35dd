package dev.trufflelox.tables;

import java.util.List;
import java.util.Map;

/** Makes each kind of table, with a fixed salt so that a failure can be repeated. */
enum Variant {
  LINEAR,
  ROBIN_HOOD,
  SWISS,
  ORDERED;

  private static final long SALT = 0x2545f4914f6cdd1dL;

  <K, V> OpenMap<K, V> newMap() {
    return newMap(null, SALT);
  }

  <K, V> OpenMap<K, V> newMap(Hasher hasher) {
    return newMap(hasher, SALT);
  }

  <K, V> OpenMap<K, V> newMap(Hasher hasher, long salt) {
    OpenMap<K, V> map = newMapFor(0);
    map.fixHash(hasher, salt);
    return map;
  }

  /** With a random salt, as users get it. */
  <K, V> OpenMap<K, V> newMapFor(int expectedSize) {
    return switch (this) {
      case LINEAR -> new LinearMap<>(expectedSize);
      case ROBIN_HOOD -> new RobinHoodMap<>(expectedSize);
      case SWISS -> new SwissMap<>(expectedSize);
      case ORDERED -> new OrderedSwissMap<>(expectedSize);
    };
  }

  <K, V> OpenMap<K, V> copyOf(Map<K, V> source) {
    return switch (this) {
      case LINEAR -> new LinearMap<>(source);
      case ROBIN_HOOD -> new RobinHoodMap<>(source);
      case SWISS -> new SwissMap<>(source);
      case ORDERED -> new OrderedSwissMap<>(source);
    };
  }

  <E> OpenSet<E> setOf(List<E> elements) {
    return switch (this) {
      case LINEAR -> new LinearSet<>(elements);
      case ROBIN_HOOD -> new RobinHoodSet<>(elements);
      case SWISS -> new SwissSet<>(elements);
      case ORDERED -> new OrderedSwissSet<>(elements);
    };
  }

  boolean failsFast() {
    return this == LINEAR || this == ROBIN_HOOD;
  }
}
