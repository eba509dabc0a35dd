package dev.trufflelox.tables;

/** One computation of SipHash-1-3, by Aumasson and Bernstein, over little-endian input. */
final class SipHash {
  private long v0;
  private long v1;
  private long v2;
  private long v3;

  SipHash(long key0, long key1) {
    v0 = key0 ^ 0x736f6d6570736575L;
    v1 = key1 ^ 0x646f72616e646f6dL;
    v2 = key0 ^ 0x6c7967656e657261L;
    v3 = key1 ^ 0x7465646279746573L;
  }

  /** Hashes the range as UTF-16. */
  long of(CharSequence text, int start, int end) {
    long word = 0;
    int bits = 0;
    for (int i = start; i < end; i++) {
      word |= (long) text.charAt(i) << bits;
      bits += Character.SIZE;
      if (bits == Long.SIZE) {
        absorb(word);
        word = 0;
        bits = 0;
      }
    }
    return finish(word, (long) (end - start) * Character.BYTES);
  }

  long of(long first, long second) {
    absorb(first);
    absorb(second);
    return finish(0, 2 * Long.BYTES);
  }

  private long finish(long tail, long byteCount) {
    absorb(tail | (byteCount << 56));
    v2 ^= 0xff;
    for (int i = 0; i < 3; i++) {
      round();
    }
    return v0 ^ v1 ^ v2 ^ v3;
  }

  private void absorb(long word) {
    v3 ^= word;
    round();
    v0 ^= word;
  }

  private void round() {
    v0 += v1;
    v2 += v3;
    v1 = Long.rotateLeft(v1, 13) ^ v0;
    v3 = Long.rotateLeft(v3, 16) ^ v2;
    v0 = Long.rotateLeft(v0, 32) + v3;
    v2 += v1;
    v1 = Long.rotateLeft(v1, 17) ^ v2;
    v3 = Long.rotateLeft(v3, 21) ^ v0;
    v2 = Long.rotateLeft(v2, 32);
  }
}
