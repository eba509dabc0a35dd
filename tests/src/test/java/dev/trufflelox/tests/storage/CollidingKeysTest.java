package dev.trufflelox.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.tables.Fnv1a;
import dev.trufflelox.tests.support.CapturedContext;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A map holds 100,000 strings that have one value under a well-known hash. */
class CollidingKeysTest {
  private static final int COUNT = 100_000;

  /** Each key takes one block from each pair, by the bits of its number. */
  private static final String PROGRAM =
      """
      fun keysFrom(text, count) {
        var keys = [""];
        for (var pair in text.split(" ")) {
          var blocks = pair.split("/");
          var longer = [];
          for (var block in blocks) for (var key in keys) longer.push(key + block);
          keys = longer;
        }
        return keys.slice(0, count);
      }

      fun exercise(keys) {
        var map = [:];
        for (var i = 0; i < keys.length; i += 1) map[keys[i]] = i;
        var size = map.length;
        for (var i = 0; i < keys.length; i += 2) map.remove(keys[i]);
        var right = 0;
        for (var i = 0; i < keys.length; i += 1) {
          if (map[keys[i]] == (i % 2 == 0 ? nil : i)) right += 1;
        }
        return [size, map.length, right];
      }
      """;

  @AutoClose private final CapturedContext lox = new CapturedContext();

  @Test
  void oneHashCode() {
    check("Aa/BB ".repeat(17).strip(), String::hashCode);
  }

  @Test
  void oneFnv1aValue() {
    // The two blocks of a pair collide after any choice from the pairs before it.
    check(
        "eaxswr/sefukl kadkpo/yieuew bazsea/dhqbnk abrnce/wijpgv jthhmk/edjdul yginpx/ljlcbj "
            + "yxnsqt/bcytgf tcpgjv/jetbty idplno/hvjjag qjvctp/ghgiha yprdqo/nwhnau yyatne/wtzwfh "
            + "dqpbym/igbjaf dgnpdf/aopzzk ovoclc/jwomap pinena/tqxxgu xcptsy/ghuiaw",
        Fnv1a::hash);
  }

  private void check(String pairs, ToIntFunction<String> hash) {
    lox.run(PROGRAM);
    Value keys = lox.valueOf("keysFrom").execute(pairs, COUNT);
    assertEquals(
        1,
        IntStream.range(0, COUNT)
            .map(i -> hash.applyAsInt(keys.getArrayElement(i).asString()))
            .distinct()
            .count());
    assertEquals(
        List.of(COUNT, COUNT / 2, COUNT).toString(),
        lox.valueOf("exercise").execute(keys).toString());
  }
}
