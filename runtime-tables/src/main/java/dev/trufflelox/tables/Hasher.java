package dev.trufflelox.tables;

/** Replaces a table's salted {@code hashCode}: under flooding, or where a test fixes the layout. */
interface Hasher {
  /** Returns the hash, which the table uses as it is. */
  int hash(Object key);
}
