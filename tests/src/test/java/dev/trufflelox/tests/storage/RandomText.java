package dev.trufflelox.tests.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trufflelox.tests.support.CapturedContext;
import java.util.Random;
import org.graalvm.polyglot.Value;

/** Makes up texts, and has a Lox context build each in one of the ways that a program can. */
final class RandomText {
  /** With few letters, searches find things. Their widths run from one byte to four. */
  private static final String[] ALPHABETS = {
    "ab", "aaab\0", "a\0", "abZ@[`{ \t", "aé", "aß\0€😀 ", "€\uffff😀"
  };

  private static final String WAYS =
      """
      [
        fun (s, cut) { return s; },
        fun (s, cut) { return s.slice(0, cut) + s.slice(cut, s.length); },
        fun (s, cut) { return '${s.slice(0, cut)}${s.slice(cut, s.length)}'; },
        fun (s, cut) { return ("é<" + s + ">>").slice(2, s.length + 2); },
        fun (s, cut) { return s.split("").join(""); },
        fun (s, cut) { return ("<|" + s + "|>").split("|")[1]; },
        fun (s, cut) { return (s + "|").replace("|", ""); },
        fun (s, cut) {
          var grown = "";
          for (var c in s) grown += c;
          return grown;
        },
        fun (s, cut) {
          var grown = "";
          for (var i = s.length - 1; i >= 0; i -= 1) {
            grown = s[i] + grown;
            grown[0];
          }
          return grown;
        }
      ]""";

  private final Random random;
  private final Value ways;

  RandomText(Random random, CapturedContext lox) {
    this.random = random;
    this.ways = lox.valueOf(WAYS);
  }

  static int lengthOf(String text) {
    return text.codePointCount(0, text.length());
  }

  static String slice(String text, int from, int to) {
    return text.substring(text.offsetByCodePoints(0, from), text.offsetByCodePoints(0, to));
  }

  /** A text of exactly so many bytes of UTF-8. */
  String ofBytes(int size) {
    int[] letters = ALPHABETS[random.nextInt(ALPHABETS.length)].codePoints().toArray();
    StringBuilder text = new StringBuilder();
    for (int left = size; left > 0; ) {
      String letter = Character.toString(letters[random.nextInt(letters.length)]);
      int width = letter.getBytes(UTF_8).length;
      text.append(width <= left ? letter : "a".repeat(left));
      left -= width;
    }
    return text.toString();
  }

  /** A Lox string with the text, which must have no {@code |}. */
  Value build(String text) {
    Value way = ways.getArrayElement(random.nextLong(ways.getArraySize()));
    return way.execute(text, random.nextInt(lengthOf(text) + 1));
  }
}
