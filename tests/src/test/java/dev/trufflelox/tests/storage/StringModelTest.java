package dev.trufflelox.tests.storage;

import static dev.trufflelox.tests.storage.RandomText.lengthOf;
import static dev.trufflelox.tests.storage.RandomText.slice;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.tests.support.CapturedContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Strings behave as the JDK's do, at the sizes where their storage changes. */
class StringModelTest {
  private static final Comparator<String> BY_CODE_POINT =
      Comparator.comparing(text -> text.codePoints().toArray(), Arrays::compare);

  private record Pair(String model, Value string) {}

  @AutoClose private final CapturedContext lox = new CapturedContext();
  private final Random random = new Random(12);
  private final RandomText texts = new RandomText(random, lox);
  private final Map<String, Value> functions = new HashMap<>();

  private Value function(String parameters, String expression) {
    return functions.computeIfAbsent(
        "(fun (" + parameters + ") { return " + expression + "; })", lox::valueOf);
  }

  /** Builds the operands anew, so that each builtin is the first to look at them. */
  private void check(Object expected, String expression, String s, String t) {
    Value actual = function("s, t", expression).execute(texts.build(s), texts.build(t));
    String message = expression + " of <" + s + "> and <" + t + ">";
    if (expected instanceof String text) {
      checkText(text, actual, message);
    } else if (expected instanceof List<?> list) {
      checkTexts(list, actual, message);
    } else {
      assertEquals(expected, actual.as(expected.getClass()), message);
    }
  }

  private void checkTexts(List<?> expected, Value actual, String message) {
    assertEquals(expected.size(), actual.getArraySize(), message);
    for (int i = 0; i < expected.size(); i++) {
      checkText((String) expected.get(i), actual.getArrayElement(i), message);
    }
  }

  /** A string with the right text must also have the right length, and be the same key. */
  private void checkText(String expected, Value actual, String message) {
    Value isSame = function("s, t, n", "s.length == n and s == t and [t: 1].has(s)");
    boolean matches = isSame.execute(actual, expected, lengthOf(expected)).asBoolean();
    assertEquals(expected, actual.asString(), message);
    assertTrue(matches, message);
  }

  private String partOf(String text) {
    int length = lengthOf(text);
    int from = random.nextInt(3) == 0 ? 0 : random.nextInt(length + 1);
    return slice(text, from, random.nextInt(3) == 0 ? length : random.nextInt(from, length + 1));
  }

  private String relatedTo(String text) {
    return switch (random.nextInt(5)) {
      case 0 -> text;
      case 1 -> texts.ofBytes(random.nextInt(4));
      case 2 -> partOf(text) + texts.ofBytes(1);
      default -> partOf(text);
    };
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 8, 15, 32, 64, 128, 256})
  void everyBuiltinAroundASizeInBytes(int size) {
    for (int round = 0; round < 60; round++) {
      String s = texts.ofBytes(size + round % 5 - 2);
      String t = relatedTo(s);
      checkJoining(s, t);
      checkSearching(s, t);
      checkTakingApart(s, t);
    }
  }

  private void checkJoining(String s, String t) {
    check(s + t, "s + t", s, t);
    check(t + s, "'${t}${s}'", s, t);
    check("<" + s + "1.5" + t + "nil" + s, "'<${s}${1.5}${t}${nil}${s}'", s, t);
    check(s + t + "7" + t + s, "[s, 7, s].join(t)", s, t);
    check("[\"" + s + "\": [\"" + t + "\"]]", "str([s: [t]])", s, t);
    int times = random.nextInt(6);
    check(s.repeat(times), "s.repeat(" + times + ")", s, t);
  }

  private void checkSearching(String s, String t) {
    int found = s.indexOf(t);
    check(found < 0 ? -1 : s.codePointCount(0, found), "s.indexOf(t)", s, t);
    check(s.contains(t), "s.contains(t)", s, t);
    check(s.startsWith(t), "s.startsWith(t)", s, t);
    check(s.endsWith(t), "s.endsWith(t)", s, t);
    check(s.equals(t), "s == t", s, t);
    check(Integer.signum(BY_CODE_POINT.compare(s, t)), "s.compare(t)", s, t);
    check(Integer.signum(BY_CODE_POINT.compare(t, s)), "t.compare(s)", s, t);
    if (!t.isEmpty()) {
      check(List.of(s.split(Pattern.quote(t), -1)), "s.split(t)", s, t);
      check(s.replace(t, "é\0"), "s.replace(t, \"é\" + chr(0))", s, t);
      check(s.replace(t, t + t), "s.replace(t, t + t)", s, t);
    }
  }

  private void checkTakingApart(String s, String t) {
    List<String> characters = s.codePoints().mapToObj(Character::toString).toList();
    check(characters, "s.split(\"\")", s, t);
    check(
        s.isEmpty() ? "-" : "-" + String.join("-", characters) + "-",
        "s.replace(\"\", \"-\")",
        s,
        t);
    check(s.codePoints().sum(), "s.split(\"\").reduce(fun (n, c) { return n + ord(c); }, 0)", s, t);
    check(s.toUpperCase(Locale.ROOT), "s.upper()", s, t);
    check(s.toLowerCase(Locale.ROOT), "s.lower()", s, t);
    check(s.strip(), "s.trim()", s, t);
    checkIndexing(new Pair(s, texts.build(s)));
  }

  private Pair sliceOf(Pair whole, int from, int to) {
    return new Pair(
        slice(whole.model, from, to),
        function("s, from, to", "s.slice(from, to)").execute(whole.string, from, to));
  }

  private void checkIndexing(Pair pair) {
    int length = lengthOf(pair.model);
    int from = random.nextInt(length + 1);
    if (from < length) {
      Value character = function("s, i", "s[i]").execute(pair.string, from);
      checkText(slice(pair.model, from, from + 1), character, pair.model);
    }
    Pair part = sliceOf(pair, from, random.nextInt(from, length + 1));
    checkText(part.model, part.string, pair.model);
  }

  /** Strings grow into spare room and share arrays. None of that may show in an older string. */
  @Test
  void stringsThatShareTheirTextNeverChange() {
    for (int family = 0; family < 30; family++) {
      String first = texts.ofBytes(100 + random.nextInt(400));
      List<Pair> all = new ArrayList<>(List.of(new Pair(first, texts.build(first))));
      for (int step = 0; step < 120; step++) {
        Pair parent = all.get(Math.max(0, all.size() - 1 - random.nextInt(1 + random.nextInt(5))));
        all.add(derive(parent));
        if (random.nextInt(3) > 0) {
          checkIndexing(all.get(all.size() - 1));
        }
      }
      for (Pair pair : all) {
        checkIndexing(pair);
        checkText(pair.model, pair.string, "family " + family);
      }
    }
  }

  private Pair derive(Pair parent) {
    String s = parent.model;
    int length = lengthOf(s);
    int few = Math.min(length, random.nextInt(24));
    String t = texts.ofBytes(random.nextInt(random.nextInt(8) == 0 ? 90 : 8));
    return switch (random.nextInt(9)) {
      case 0 -> sliceOf(parent, few, length);
      case 1 -> sliceOf(parent, 0, length - few);
      case 2, 3 -> joined(t + s, "t + s", parent, t);
      case 4 -> joined(t + s + t, "'${t}${s}${t}'", parent, t);
      case 5 ->
          joined(s + slice(s, 0, length / 8), "s + s.slice(0, floor(s.length / 8))", parent, t);
      default -> joined(s + t, "s + t", parent, t);
    };
  }

  private Pair joined(String model, String expression, Pair s, String t) {
    return new Pair(model, function("s, t", expression).execute(s.string, t));
  }

  @Test
  void sortingStringsThatDifferLateOrOnlyInZeroBytes() {
    for (int size : new int[] {0, 6, 7, 14, 15, 64}) {
      String prefix = texts.ofBytes(size);
      List<String> words = new ArrayList<>();
      Value list = function("", "[]").execute();
      for (int i = 0; i < 300; i++) {
        words.add(prefix + texts.ofBytes(random.nextInt(3)) + "\0".repeat(random.nextInt(10)));
        function("list, s", "list.push(s)").execute(list, texts.build(words.get(i)));
      }
      words.sort(BY_CODE_POINT);
      checkTexts(words, function("list", "list.sort()").execute(list), prefix);
    }
  }

  @Test
  void everyCodePointChangesCaseAsInTheJdk() {
    int[] all =
        IntStream.rangeClosed(0, 0x1ffff)
            .filter(code -> Character.getType(code) != Character.SURROGATE)
            .toArray();
    // The JDK takes quadratic time over letters that expand, so it gets a little at a time.
    for (int start = 0; start < all.length; start += 1000) {
      String text = new String(all, start, Math.min(1000, all.length - start));
      assertEquals(
          text.toUpperCase(Locale.ROOT), function("s", "s.upper()").execute(text).asString());
      assertEquals(
          text.toLowerCase(Locale.ROOT), function("s", "s.lower()").execute(text).asString());
    }
  }
}
