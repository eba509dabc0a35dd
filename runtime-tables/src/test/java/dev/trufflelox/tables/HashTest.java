package dev.trufflelox.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HashTest {
  @ParameterizedTest
  @CsvSource({
    "'', 811c9dc5",
    "a, e40c292c",
    "foobar, bf9cf968",
    "x, fd0c5087",
    "health, 6b98ed8f",
    "é, 1e9de8c1"
  })
  void fnv1aMatchesItsVectors(String text, String hex) {
    assertEquals(Integer.parseUnsignedInt(hex, 16), Fnv1a.hash(text));
    assertEquals(Fnv1a.hash(text), Fnv1a.hash("<" + text + ">", 1, 1 + text.length()));
  }

  @ParameterizedTest
  @CsvSource({"costarring, liquid", "eaxswr, sefukl"})
  void textsWithOneFnv1aValueAreTwoSymbols(String first, String second) {
    var interner = new Interner();
    assertEquals(interner.intern(first).hashCode(), interner.intern(second).hashCode());
    assertNotEquals(interner.intern(first), interner.intern(second));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 0x7f, 0x80, 0x7ff, 0x800, 0xffff, 0x10000, 0x1f600, 0x10ffff})
  void fnv1aHashesUtf8Bytes(int codePoint) {
    String text = "a" + Character.toString(codePoint) + "z";
    int expected = 0x811c9dc5;
    for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
      expected = (expected ^ (b & 0xff)) * 16777619;
    }
    assertEquals(expected, Fnv1a.hash(text));
  }

  @Test
  void fnv1aStaysInsideARangeThatEndsInAPair() {
    String pair = Character.toString(0x1f600);
    assertEquals(Fnv1a.hash(pair.substring(0, 1)), Fnv1a.hash(pair, 0, 1));
    assertThrows(IndexOutOfBoundsException.class, () -> Fnv1a.hash(pair, 1, 3));
  }

  /** The values are CPython 3.11's hashes of the UTF-16LE bytes, under PYTHONHASHSEED=0. */
  @ParameterizedTest
  @CsvSource({
    "a, -7264007431688190766",
    "abcd, -3836721697479483590",
    "health, -7423038224273483744",
    "open addressing é, -2343983533901391091"
  })
  void sipHashMatchesAnotherImplementation(String text, long expected) {
    assertEquals(expected, new SipHash(0, 0).of(text, 0, text.length()));
  }

  @Test
  void sipHashReadsTwoWordsAsTheirBytes() {
    assertEquals(
        new SipHash(1, 2).of("abcdefgh", 0, 8),
        new SipHash(1, 2).of(0x0064006300620061L, 0x0068006700660065L));
  }

  static Stream<IntFunction<Object>> regularKeys() {
    return Stream.of(
        i -> i,
        i -> (double) i,
        i -> i << 20,
        i -> ((i / 40) << 16) | (i % 40),
        i -> "key" + i,
        i -> new Symbol("key" + i));
  }

  /** At this load, random keys lie 1.5 slots from home on average. */
  @ParameterizedTest
  @MethodSource("regularKeys")
  void noSaltCrowdsRegularKeys(IntFunction<Object> key) {
    List<Object> keys = IntStream.range(0, 1536).mapToObj(key).toList();
    var salts = new Random(1);
    for (int round = 0; round < 200; round++) {
      OpenMap<Object, Object> map = Variant.LINEAR.newMap(null, salts.nextLong());
      keys.forEach(each -> map.put(each, each));
      assertTrue(map.stats().meanProbe() < 3.5, () -> map.stats().toString());
    }
  }
}
