package dev.trufflelox.tests.library;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.tests.support.CapturedContext;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The builtins that have algorithms of their own, beside the JDK's on seeded random input. */
class AgainstTheJdkTest {
  private final Random random = new Random(5);
  private final CapturedContext lox = new CapturedContext();

  @AfterEach
  void close() {
    lox.close();
  }

  private String randomText(String alphabet, int length) {
    int[] letters = alphabet.codePoints().toArray();
    return new String(
        random.ints(length, 0, letters.length).map(i -> letters[i]).toArray(), 0, length);
  }

  @Test
  void searching() {
    Value replace = lox.valueOf("(fun (s, a) { return s.replace(a, \"-\"); })");
    Value split = lox.valueOf("(fun (s, a) { return s.split(a).join(\"-\"); })");
    Value indexOf = lox.valueOf("(fun (s, a) { return s.indexOf(a); })");
    for (int round = 0; round < 500; round++) {
      String text = randomText("aaaaaaaé", 400);
      String pattern = randomText("aaaaaaaé", 1 + random.nextInt(24));
      assertEquals(text.indexOf(pattern), indexOf.execute(text, pattern).asInt());
      assertEquals(text.replace(pattern, "-"), replace.execute(text, pattern).asString());
      assertEquals(text.replace(pattern, "-"), split.execute(text, pattern).asString());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ab", "abé😀"})
  void lookingIntoAStringAsItGrows(String alphabet) {
    String text = randomText(alphabet, 6000);
    lox.run("var s = \"" + text + "\";");
    Value grow = lox.valueOf("(fun (before, after) { s = before + s + after; })");
    Value look =
        lox.valueOf(
            """
            (fun (i, j, part) {
              return '${s[i]} ${s.slice(i, j)} ${s.startsWith(part)} ${s.endsWith(part)}';
            })""");
    for (int round = 0; round < 1500; round++) {
      String before = randomText(alphabet, random.nextInt(2));
      String after = randomText(alphabet, random.nextInt(4));
      grow.execute(before, after);
      text = before + text + after;
      int[] all = text.codePoints().toArray();
      int from = Math.floorMod(random.nextInt(120) - 60, all.length);
      int count = random.nextInt(Math.min(all.length - from, round % 50 == 0 ? 99 : 4) + 1);
      String part = randomText(alphabet, random.nextInt(3));
      assertEquals(
          "%s %s %b %b"
              .formatted(
                  new String(all, from, 1),
                  new String(all, from, count),
                  text.startsWith(part),
                  text.endsWith(part)),
          look.execute(from, from + count, part).asString());
    }
  }

  @Test
  void changingCase() {
    Value upper = lox.valueOf("(fun (s) { return s.upper(); })");
    Value lower = lox.valueOf("(fun (s) { return s.lower(); })");
    for (int round = 0; round < 50; round++) {
      String text = randomText("aßİΣΣ  𐐀𐐨-.1\u0301", 1500);
      assertEquals(text.toUpperCase(Locale.ROOT), upper.execute(text).asString());
      // The JDK has a rule of its own for sigma. This is Unicode's, for these letters.
      String sigmas =
          text.replaceAll("([\\p{Lu}\\p{Ll}][.\\p{Mn}]*+)Σ(?![.\\p{Mn}]*+[\\p{Lu}\\p{Ll}])", "$1ς")
              .replace('Σ', 'σ');
      assertEquals(sigmas.toLowerCase(Locale.ROOT), lower.execute(text).asString());
    }
  }

  @Test
  void readingNumbers() {
    Value num = lox.valueOf("(fun (s) { return num(s); })");
    for (int round = 0; round < 2000; round++) {
      String text =
          randomText("0123456789", 1 + random.nextInt(10))
              + "."
              + randomText("0123456789", random.nextInt(10));
      assertEquals(Double.parseDouble(text), num.execute(text).asDouble(), text);
    }
  }

  @Test
  void writingNumbers() {
    Value str = lox.valueOf("(fun (n) { return str(n); })");
    Value fixed = lox.valueOf("(fun (n, decimals) { return fixed(n, decimals); })");
    for (int round = 0; round < 5000; round++) {
      var decimal = BigDecimal.valueOf(random.nextInt(4001) - 2000, random.nextInt(40) - 22);
      BigDecimal shortest = decimal.stripTrailingZeros();
      boolean isPlain =
          decimal.signum() == 0
              || (decimal.abs().doubleValue() >= 1e-6 && decimal.abs().doubleValue() < 1e21);
      assertEquals(
          isPlain ? shortest.toPlainString() : shortest.toString().replace('E', 'e'),
          str.execute(decimal.doubleValue()).asString());
      int decimals = Math.max(0, decimal.scale() + random.nextInt(4) - 2);
      assertEquals(
          new BigDecimal(decimal.doubleValue())
              .setScale(decimals, RoundingMode.HALF_UP)
              .toPlainString(),
          fixed.execute(decimal.doubleValue(), decimals).asString());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "fun (a, b) { return a - b; }"})
  void sortingNumbers(String compare) {
    Value sort =
        lox.valueOf(
            "(fun (s) { return s.split(\" \").map(num).sort(" + compare + ").join(\" \"); })");
    for (int size = 1; size < 15_000; size += size / 2 + 1) {
      List<Double> numbers = new ArrayList<>();
      for (int i = 0; i < size; i++) {
        double magnitude =
            size % 2 == 0 ? random.nextInt(50) : Math.exp(random.nextGaussian() * 99);
        numbers.add(random.nextBoolean() ? magnitude : -magnitude);
      }
      String text = numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
      numbers.sort(Comparator.comparingDouble(number -> number + 0.0));
      assertEquals(
          numbers,
          Stream.of(sort.execute(text).asString().split(" ")).map(Double::valueOf).toList());
    }
  }

  /** Pieces end at every place in a word, and a zero byte is also what pads the last word. */
  @ParameterizedTest
  @ValueSource(strings = {",", "\0", "\u007f"})
  void splittingAtAByte(String separator) {
    Value split =
        lox.valueOf(
            "(fun (s, a) { return s.split(a).map(fun (p) { return '${p.length} ${p}'; }).join('|'); })");
    for (int i = 0; i < 3000; i++) {
      String alphabet = i % 2 == 0 ? "a-\1~" : "a-\1~é😀";
      List<String> pieces = new ArrayList<>();
      for (int count = 1 + random.nextInt(4); count > 0; count--) {
        pieces.add(randomText(alphabet, random.nextInt(1 + i % 40)));
      }
      assertEquals(
          pieces.stream()
              .map(piece -> piece.codePoints().count() + " " + piece)
              .collect(Collectors.joining("|")),
          split.execute(String.join(separator, pieces), separator).asString());
    }
  }

  @Test
  void caseOfAsciiOfEveryLength() {
    Value change = lox.valueOf("(fun (s) { return s.upper() + s.lower() + s; })");
    for (int length = 0; length < 200; length++) {
      String text = new String(random.ints(length, 0, 128).toArray(), 0, length);
      assertEquals(
          text.toUpperCase(Locale.ROOT) + text.toLowerCase(Locale.ROOT) + text,
          change.execute(text).asString());
    }
  }

  @Test
  void sortingStrings() {
    Value sort = lox.valueOf("(fun (s) { return s.split(\",\").sort().join(\",\"); })");
    for (int size = 1; size < 3000; size += size / 2 + 1) {
      String prefix = randomText("ab", random.nextInt(60));
      List<String> words = new ArrayList<>();
      for (int i = 0; i < size; i++) {
        String start = random.nextInt(size) == 0 ? prefix.substring(prefix.length() / 2) : prefix;
        words.add(start + randomText("aaabéﬁ😀", random.nextInt(8)));
      }
      String text = String.join(",", words);
      words.sort(Comparator.comparing(word -> word.codePoints().toArray(), Arrays::compare));
      assertEquals(String.join(",", words), sort.execute(text).asString());
    }
  }

  @Test
  void anInconsistentComparisonKeepsTheElements() {
    assertEquals(
        "true",
        lox.run(
            """
            seedRandom(1);
            var xs = [];
            for (var i = 0; i < 1000; i += 1) xs.push(i);
            var before = str(xs);
            print str(xs.sort(fun (a, b) { return random() - 0.5; }).sort()) == before;
            """));
  }
}
