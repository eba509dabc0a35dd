package dev.trufflelox.tables;

import java.security.SecureRandom;
import java.util.UUID;

/**
 * Hashes a key's contents with SipHash under a secret, so that nobody can choose keys that collide.
 */
final class KeyedHasher implements Hasher {
  private static final SecureRandom SECRETS = new SecureRandom();

  private final long secret0 = SECRETS.nextLong();
  private final long secret1 = SECRETS.nextLong();

  /** Whether this hash can tell the key from others of its type that have its hash code. */
  static boolean hashesContents(Object key) {
    return key instanceof String
        || key instanceof TextKey
        || key instanceof Long
        || key instanceof Double
        || key instanceof UUID;
  }

  @Override
  public int hash(Object key) {
    if (key instanceof String text) {
      return hash(text, 0, text.length());
    } else if (key instanceof TextKey textKey) {
      return hash(textKey.text());
    } else if (key instanceof Long number) {
      return hash(number.longValue(), 0);
    } else if (key instanceof Double number) {
      return hash(Double.doubleToLongBits(number), 0);
    } else if (key instanceof UUID id) {
      return hash(id.getMostSignificantBits(), id.getLeastSignificantBits());
    }
    return hash(key.hashCode(), 0);
  }

  int hash(CharSequence text, int start, int end) {
    return (int) new SipHash(secret0, secret1).of(text, start, end);
  }

  private int hash(long first, long second) {
    return (int) new SipHash(secret0, secret1).of(first, second);
  }
}
