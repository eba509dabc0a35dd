package dev.trufflelox.tests.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** The fuzz target's checks, on generated programs and on damaged copies of them. */
class FrontEndFuzzerTest {
  @Test
  void holdsForDamagedPrograms() {
    Random random = new Random(1);
    for (int seed = 0; seed < 40; seed++) {
      byte[] input = ProgramGenerator.generate(seed, seed % 2 == 0).getBytes(UTF_8);
      for (int damage = 0; damage < 8; damage++) {
        assertDoesNotThrow(() -> FrontEndFuzzer.fuzzerTestOneInput(input), "seed " + seed);
        input[random.nextInt(input.length)] = input[random.nextInt(input.length)];
      }
    }
  }
}
