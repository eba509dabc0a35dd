package dev.trufflelox.tests.library;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.tests.support.CapturedContext;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Arithmetic gives the same bits interpreted and compiled. The compiler rewrites an operation when
 * it knows an operand, or just its range, so each is tried with such operands too.
 */
class CompiledNumbersTest {
  private static final List<String> CONSTANTS =
      List.of(
          "0",
          "(-0)",
          "1",
          "(-1)",
          "2",
          "(-2)",
          "0.5",
          "(-0.5)",
          "3",
          "4",
          "10",
          "0.1",
          "(1/3)",
          "1.5",
          "1e22",
          "1e308",
          "5e-324",
          "9007199254740992",
          "(1/0)",
          "(-1/0)",
          "(0/0)");

  private static final List<String> RANGES =
      List.of(
          "x", "abs(x)", "(-abs(x))", "(x * x)", "sin(x)", "(x < y ? -1 : 2)", "(x < y ? 0 : -0)");

  private static final double[] SPECIAL = {
    0,
    -0.0,
    1,
    -1,
    2,
    -2,
    0.5,
    -0.5,
    3,
    0.49999999999999994,
    Math.PI,
    710,
    -745,
    0x1p53,
    0x1p63,
    -0x1p63,
    Double.MIN_VALUE,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.NaN
  };

  @AutoClose private final Context interpreted = CapturedContext.builder().build();

  @AutoClose
  private final Context compiled =
      Context.newBuilder("lox")
          .allowExperimentalOptions(true)
          .option("engine.CompileOnly", "probe")
          .option("engine.BackgroundCompilation", "false")
          .option("engine.MultiTier", "false")
          .option("engine.SingleTierCompilationThreshold", "600")
          .option("engine.CompilationFailureAction", "Throw")
          .build();

  @ParameterizedTest
  @ValueSource(
      strings = {"sqrt", "floor", "ceil", "round", "abs", "exp", "log", "sin", "cos", "tan", "-"})
  void ofOneNumber(String function) {
    assertSameBits(
        Stream.concat(RANGES.stream(), CONSTANTS.stream()).map(a -> function + "(" + a + ")"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pow(A, B)",
        "atan2(A, B)",
        "min(A, B)",
        "max(A, B)",
        "A + B",
        "A - B",
        "A * B",
        "A / B",
        "A % B"
      })
  void ofTwoNumbers(String form) {
    Stream.Builder<String> expressions = Stream.builder();
    for (String range : RANGES) {
      expressions.add(form.replace("A", range).replace("B", "y"));
      expressions.add(form.replace("A", "x").replace("B", range));
    }
    for (String constant : CONSTANTS) {
      expressions.add(form.replace("A", constant).replace("B", "x"));
      for (String left : List.of("x", "abs(x)", "1.1")) {
        expressions.add(form.replace("A", left).replace("B", constant));
      }
    }
    assertSameBits(expressions.build());
  }

  @Test
  void theSpecialPowersAreRoundedOnce() {
    Value powers =
        interpreted.eval("lox", "fun (x) { return [pow(x, -1), pow(x, 2), pow(x, 0.5)]; };");
    for (double x : new Random(2).doubles(5000, 0, 100).toArray()) {
      assertEquals(
          List.of(1 / x, x * x, Math.sqrt(x)), List.of(powers.execute(x).as(Double[].class)));
    }
    assertEquals("[-Infinity, 0, 0]", powers.execute(-0.0).toString());
    assertEquals("[-0, Infinity, Infinity]", powers.execute(Double.NEGATIVE_INFINITY).toString());
  }

  private void assertSameBits(Stream<String> stream) {
    List<String> expressions = stream.toList();
    String program =
        expressions.stream()
            .map(expression -> "results.push(" + expression + ");")
            .collect(
                joining("\n", "fun probe(x, y) { var results = [];", "return results; } probe;"));
    Value expected = interpreted.eval("lox", program);
    Value actual = compiled.eval("lox", program);
    double[][] pairs = arguments();
    // The first pairs come again at the end, when the function has been compiled.
    for (int i = 0; i < pairs.length + SPECIAL.length * SPECIAL.length; i++) {
      double x = pairs[i % pairs.length][0];
      double y = pairs[i % pairs.length][1];
      Value wanted = expected.execute(x, y);
      Value got = actual.execute(x, y);
      for (int j = 0; j < expressions.size(); j++) {
        String expression = expressions.get(j);
        assertEquals(
            wanted.getArrayElement(j).asDouble(),
            got.getArrayElement(j).asDouble(),
            () -> expression + " with x = " + x + " and y = " + y);
      }
    }
  }

  private static double[][] arguments() {
    Random random = new Random(1);
    Stream<double[]> special =
        DoubleStream.of(SPECIAL)
            .boxed()
            .flatMap(x -> DoubleStream.of(SPECIAL).mapToObj(y -> new double[] {x, y}));
    Stream<double[]> others =
        Stream.generate(() -> new double[] {anyNumber(random), anyNumber(random)}).limit(5000);
    return Stream.concat(special, others).toArray(double[][]::new);
  }

  private static double anyNumber(Random random) {
    return switch (random.nextInt(5)) {
      case 0 -> Double.longBitsToDouble(random.nextLong());
      case 1 -> (random.nextInt(200) - 100) / 2.0;
      case 2 -> (double) (random.nextLong() >> random.nextInt(64));
      default -> random.nextGaussian() * Math.pow(10, random.nextInt(5) - 2);
    };
  }
}
