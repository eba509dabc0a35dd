package dev.trufflelox.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.tests.support.CapturedContext;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Numbers are written as the JDK's decimals are, on both sides of each short cut. */
class NumberTextTest {
  @AutoClose private final CapturedContext lox = new CapturedContext();
  private final Random random = new Random(3);

  /**
   * Powers, decimals of every length, and halves: each with its neighbours, and with both signs.
   */
  private double[] awkwardNumbers() {
    DoubleStream.Builder numbers = DoubleStream.builder();
    for (int exponent = -30; exponent <= 70; exponent++) {
      numbers.add(Math.scalb(1.0, exponent)).add(Double.parseDouble("1e" + exponent));
    }
    for (int digits = 1; digits <= 17; digits++) {
      for (int decimals = 0; decimals <= 17; decimals++) {
        long whole = random.nextLong(1, BigDecimal.TEN.pow(digits).longValueExact());
        numbers.add(BigDecimal.valueOf(whole, decimals).doubleValue());
        numbers.add(BigDecimal.valueOf(whole * 10 + 5, decimals + 1).doubleValue());
      }
    }
    return numbers
        .build()
        .flatMap(number -> DoubleStream.of(Math.nextDown(number), number, Math.nextUp(number)))
        .flatMap(number -> DoubleStream.of(number, -number))
        .toArray();
  }

  @Test
  void printingGivesTheShortestDigitsThatReadBack() {
    Value show = lox.valueOf("(fun (n) { return '${n} ${str(n)} ${[n]} ${num(str(n)) == n}'; })");
    for (double number : awkwardNumbers()) {
      BigDecimal shortest = BigDecimal.valueOf(number).stripTrailingZeros();
      boolean isPlain = Math.abs(number) >= 1e-6 && Math.abs(number) < 1e21;
      String text = isPlain ? shortest.toPlainString() : shortest.toString().replace('E', 'e');
      assertEquals(text + " " + text + " [" + text + "] true", show.execute(number).asString());
    }
  }

  @Test
  void fixedRoundsTheExactValue() {
    Value fixed = lox.valueOf("fixed");
    for (double number : awkwardNumbers()) {
      for (int decimals = 0; decimals <= 17; decimals++) {
        assertEquals(
            new BigDecimal(number).setScale(decimals, RoundingMode.HALF_UP).toPlainString(),
            fixed.execute(number, decimals).asString());
      }
    }
  }

  @Test
  void zerosAndNumbersThatAreNotFinite() {
    assertEquals(
        "0 -0 NaN NaN Infinity -Infinity 0.00 NaN -Infinity",
        lox.run(
            """
            write('${0} ${-0} ${0 / 0} ${-(0 / 0)} ${1 / 0} ${-1 / 0} ');
            write('${fixed(-0, 2)} ${fixed(0 / 0, 2)} ${fixed(-1 / 0, 2)}');
            """));
  }
}
