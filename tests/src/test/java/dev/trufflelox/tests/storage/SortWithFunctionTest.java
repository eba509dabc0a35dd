package dev.trufflelox.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.trufflelox.tests.support.CapturedContext;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code sort(compare)} is stable at every size, and its own frames never show in an error. */
class SortWithFunctionTest {
  @AutoClose private final CapturedContext lox = new CapturedContext();

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 9, 17, 4095, 4096, 4097, 8193, 12_289})
  void equalElementsKeepTheirOrder(int size) {
    Value orderOf =
        lox.valueOf(
            """
            (fun (text, size) {
              var keys = text.split(" ").map(num);
              var order = [];
              for (var i = 0; i < size; i += 1) order.push(i);
              return order.sort(fun (a, b) { return keys[a] - keys[b]; });
            })""");
    Random random = new Random(size);
    List<IntUnaryOperator> patterns =
        List.of(i -> random.nextInt(20), i -> i / 3, i -> -i / 3, i -> i % 4096 / 5);
    for (IntUnaryOperator pattern : patterns) {
      List<Integer> keys = IntStream.range(0, size).map(pattern).boxed().toList();
      String text = keys.stream().map(String::valueOf).collect(Collectors.joining(" "));
      assertIterableEquals(
          IntStream.range(0, size).boxed().sorted(Comparator.comparing(keys::get)).toList(),
          orderOf.execute(text, size).as(List.class));
    }
  }

  /** The message, and then the Lox frames from the innermost. */
  private List<String> failureOfSortingWith(String compare) {
    String program =
        """
        fun broken(a, b) {
          return a.missing;
        }
        fun arrange(compare) {
          return words.sort(compare);
        }
        var words = ["b", "c", "a"];
        arrange(%s);
        """
            .formatted(compare);
    PolyglotException error = assertThrows(PolyglotException.class, () -> lox.run(program));
    assertEquals("b c a", lox.run("print words.join(\" \");"));
    return List.of(
        String.valueOf(error.getMessage()),
        StreamSupport.stream(error.getPolyglotStackTrace().spliterator(), false)
            .filter(PolyglotException.StackFrame::isGuestFrame)
            .map(frame -> frame.getRootName() + ":" + frame.getSourceLocation().getStartLine())
            .collect(Collectors.joining(" ")),
        "line " + error.getSourceLocation().getStartLine());
  }

  @Test
  void anErrorInTheFunctionHasItsLineAndItsCallers() {
    assertEquals(
        List.of("Only instances have properties.", "broken:2 arrange:5 script:8", "line 2"),
        failureOfSortingWith("broken"));
  }

  @Test
  void anErrorInABuiltinIsAtTheCallOfSort() {
    assertEquals(
        List.of("pow() expects a number but got a string.", "arrange:5 script:8", "line 5"),
        failureOfSortingWith("pow"));
  }

  @Test
  void aWrongResultIsAnErrorAtTheCallOfSort() {
    assertEquals(
        List.of(
            "sort() expects its function to return a number but got nil.",
            "arrange:5 script:8",
            "line 5"),
        failureOfSortingWith("fun (a, b) {}"));
  }

  @Test
  void theFunctionMaySortAtTheSameSite() {
    assertEquals(
        "[[1, 9], [2, 3, 8], [4, 5]]",
        lox.run(
            """
            fun least(x) { return type(x) == "list" ? arrange(x)[0] : x; }
            fun arrange(xs) { return xs.sort(fun (a, b) { return least(a) - least(b); }); }
            print arrange([[5, 4], [9, 1], [8, 2, 3]]);
            """));
  }
}
