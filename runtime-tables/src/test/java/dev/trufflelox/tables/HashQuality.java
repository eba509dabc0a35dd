package dev.trufflelox.tables;

/** Hashes of {@code Integer} keys, from the one that tables use to the worst that there are. */
enum HashQuality {
  GOOD,
  /** The top bits are all zero, so no split can divide a table. */
  IDENTITY,
  /** Keys differ only in bits that pick neither a slot nor a group. */
  TOP_BITS_ONLY,
  /** Each split peels off few keys, and so deepens the directory. */
  LOPSIDED,
  FEW_VALUES,
  ALL_ZEROS,
  ALL_ONES;

  Hasher hasher() {
    return switch (this) {
      case GOOD -> null;
      case IDENTITY -> Object::hashCode;
      case TOP_BITS_ONLY -> key -> Integer.reverse(key.hashCode());
      case LOPSIDED -> key -> Keys.spread(key.hashCode()) >>> (key.hashCode() % 16);
      case FEW_VALUES -> key -> Keys.spread(key.hashCode() % 13);
      case ALL_ZEROS -> key -> 0;
      case ALL_ONES -> key -> -1;
    };
  }
}
