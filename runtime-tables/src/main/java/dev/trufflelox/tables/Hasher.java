package dev.trufflelox.tables;

/** Replaces a table's salted {@code hashCode}: under flooding, or where a test fixes the layout. */
interface Hasher {
  /** Returns the hash, which the table uses as it is. This changes nothing. */
  int hash(Object key);

  /** The same for a key that the table is about to add, unless it has it already. */
  default int hashToAdd(Object key) {
    return hash(key);
  }

  /** Learns that the table no longer has the key. */
  default void forget(Object key) {}
}
