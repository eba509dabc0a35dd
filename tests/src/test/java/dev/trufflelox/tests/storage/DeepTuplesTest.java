package dev.trufflelox.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.tests.support.CapturedContext;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Comparing and hashing neither overflow the stack nor follow every path through shared tuples. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DeepTuplesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"200000 | (t, 0)", "200000 | (0, t)", "500 | (t, t)", "500 | ((t, 0), (t, 0), t)"})
  void theInnermostElementDecides(int depth, String wrapped) {
    try (var lox = new CapturedContext()) {
      String program =
          """
          fun nest(t) {
            for (var i in range(%d)) t = %s;
            return t;
          }
          var (one, twin, two) = (nest(1), nest(1), nest(2));
          write([one == twin, one == two, [two, one].min() == one]);
          write(Set([one, twin, two]).length);
          """;
      assertEquals("[true, false, true]2", lox.run(program.formatted(depth, wrapped)));
      assertEquals("Map key can't hold NaN.", lox.errorOf("[nest(0 / 0): 1];"));
    }
  }
}
