package dev.trufflelox.runtime.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoxStringTest {
  /** A string beside the code points that it must have. */
  @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
  private record Sample(LoxString string, int[] codePoints) {
    static Sample of(int[] codePoints) {
      String text = new String(codePoints, 0, codePoints.length);
      return new Sample(LoxString.ofUtf8(text.getBytes(StandardCharsets.UTF_8)), codePoints);
    }

    Sample concat(Sample other) {
      int[] joined =
          IntStream.concat(IntStream.of(codePoints), IntStream.of(other.codePoints)).toArray();
      return new Sample(string.concat(other.string), joined);
    }

    Sample slice(int from, int to) {
      return new Sample(string.slice(from, to), Arrays.copyOfRange(codePoints, from, to));
    }
  }

  /**
   * Strings come from one another, and the old ones stay in use, so every kind of sharing occurs.
   */
  @ParameterizedTest
  @ValueSource(strings = {"ab", "a\0", "aaaaaaaaaé", "aé€😀"})
  void stringsNeverChangeHoweverTheyShare(String alphabet) {
    Random random = new Random(alphabet.hashCode());
    int[] letters = alphabet.codePoints().toArray();
    Sample[] pool = new Sample[12];
    Arrays.fill(pool, Sample.of(new int[0]));
    for (int step = 0; step < 40_000; step++) {
      int index = random.nextInt(pool.length);
      Sample old = pool[index];
      Sample other = pool[random.nextInt(pool.length)];
      Sample piece =
          Sample.of(
              random
                  .ints(random.nextInt(1 << random.nextInt(7)), 0, letters.length)
                  .map(i -> letters[i])
                  .toArray());
      int length = old.codePoints.length;
      int from = random.nextInt(1 + (length >> random.nextInt(8)));
      int to = length - random.nextInt(1 + ((length - from) >> random.nextInt(8)));
      Sample made =
          switch (random.nextInt(length > 3000 ? 2 : 9)) {
            case 0 -> piece;
            case 1, 2 -> old.slice(from, to);
            case 3 -> old.concat(other);
            case 4, 5 -> piece.concat(old);
            default -> old.concat(piece);
          };
      pool[random.nextInt(4) == 0 ? random.nextInt(pool.length) : index] = made;
      if (random.nextBoolean()) {
        check(random.nextBoolean() ? made : old, other, random);
      }
    }
  }

  private static void check(Sample sample, Sample other, Random random) {
    LoxString string = sample.string;
    int[] expected = sample.codePoints;
    assertEquals(expected.length, string.length());
    for (int look = 0; look < 3 && expected.length > 0; look++) {
      int index = random.nextInt(expected.length);
      assertEquals(expected[index], string.codePointAt(index));
      assertTrue(string.characterAt(index).hasSameText(Characters.of(expected[index])));
    }
    String text = new String(expected, 0, expected.length);
    assertEquals(text, new String(string.bytes(), StandardCharsets.UTF_8));

    LoxString twin = LoxString.of(text);
    assertTrue(string.hasSameText(twin));
    assertEquals(twin.contentHash(), string.contentHash());
    assertEquals(twin instanceof ShortString, string instanceof ShortString);
    int order = Integer.signum(Arrays.compare(expected, other.codePoints));
    assertEquals(order, Integer.signum(string.compareText(other.string)));
    assertEquals(order == 0, string.hasSameText(other.string));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,", "aaaaaaé,", "aé€😀,\0"})
  void shortStringsIndexCountAndSliceAsJavaDoes(String alphabet) {
    Random random = new Random(alphabet.hashCode());
    int[] letters = alphabet.codePoints().toArray();
    for (int step = 0; step < 5_000; step++) {
      int[] text =
          random.ints(random.nextInt(17), 0, letters.length).map(i -> letters[i]).toArray();
      LoxString string = Sample.of(text).string;
      for (int index = 0; index <= text.length; index++) {
        int offset = new String(text, 0, index).getBytes(StandardCharsets.UTF_8).length;
        String rest = new String(text, index, text.length - index);
        assertEquals(offset, string.offsetOf(index));
        assertEquals(index, string.countCodePoints(0, offset));
        assertEquals(text.length - index, string.countCodePoints(offset, string.byteLength()));
        for (char stop : new char[] {',', '\0'}) {
          String[] expected = rest.split(String.valueOf(stop), -1);
          Object[] pieces = string.slice(index, text.length).splitAt((byte) stop, null);
          assertEquals(expected.length, pieces.length, rest);
          for (int i = 0; i < pieces.length; i++) {
            assertTrue(LoxString.of(expected[i]).hasSameText((LoxString) pieces[i]), rest);
          }
        }
      }
    }
  }

  private static byte[] arrayOf(LoxString string) {
    return ((LongString) string).flat().array();
  }

  @ParameterizedTest
  @CsvSource({"'', é!", "é!, ''", "(, )"})
  void growingAndLookingInTurnCopiesEachByteAFewTimes(String before, String after) {
    LoxString string = LoxString.of("sixteen bytes or so");
    long copied = 0;
    for (int round = 0; round < 50_000; round++) {
      byte[] old = arrayOf(string);
      string = LoxString.of(before).concat(string);
      copied += arrayOf(string) == old ? 0 : string.byteLength();
      old = arrayOf(string);
      string = string.concat(LoxString.of(after));
      copied += arrayOf(string) == old ? 0 : string.byteLength();
    }
    assertTrue(copied < 12L * string.byteLength(), copied + " copied");
  }

  @ParameterizedTest
  @ValueSource(strings = {"word ", "wörd "})
  void droppingTheHeadCopiesLittleAndFreesTheRest(String word) {
    LoxString rest = LoxString.of(word.repeat(40_000));
    long copied = 0;
    while (rest.length() > 100) {
      byte[] old = arrayOf(rest);
      rest = rest.slice(5, rest.length());
      copied += arrayOf(rest) == old ? 0 : rest.byteLength();
      assertTrue(arrayOf(rest).length <= 5 * rest.byteLength());
    }
    assertTrue(copied < 200_000, copied + " copied");
  }

  @Test
  void aSmallSliceHasAnArrayOfItsOwn() {
    LoxString parent = LoxString.of("x".repeat(100_000));
    assertNotSame(arrayOf(parent), arrayOf(parent.slice(10, 1000)));
    assertSame(arrayOf(parent), arrayOf(parent.slice(10, 99_000)));
  }

  /** Pairs that collide under String.hashCode, FNV-1a and a polynomial with base 131. */
  @ParameterizedTest
  @CsvSource({"Aa, BB", "costarring, liquid", "bé, 'aE,'"})
  void stringsThatCollideElsewhereHaveHashesOfTheirOwn(String one, String other) {
    List<LoxString> keys = List.of(ShortString.EMPTY);
    while (keys.size() < 100_000) {
      keys =
          keys.stream()
              .flatMap(
                  key -> Stream.of(key.concat(LoxString.of(one)), key.concat(LoxString.of(other))))
              .toList();
    }
    long hashes = keys.stream().mapToLong(LoxString::contentHash).distinct().count();
    assertTrue(hashes > keys.size() - 100, hashes + " of " + keys.size());
  }
}
