package dev.trufflelox.tests.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * The fuzz target's checks, on generated programs and on damaged copies of them. It takes the
 * properties of {@link GeneratedProgramTest}.
 */
class FrontEndFuzzerTest {
  private static final int FROM = GeneratedProgramTest.FROM;
  private static final int COUNT = GeneratedProgramTest.COUNT;

  @Test
  void holdsForDamagedPrograms() {
    Random random = new Random(FROM);
    for (int seed = FROM; seed < FROM + 4 * COUNT; seed++) {
      byte[] input = ProgramGenerator.generate(seed, seed % 2 == 0).getBytes(UTF_8);
      for (int damage = 0; damage < 8; damage++) {
        assertDoesNotThrow(() -> FrontEndFuzzer.fuzzerTestOneInput(input), "seed " + seed);
        input[random.nextInt(input.length)] = input[random.nextInt(input.length)];
      }
    }
  }

  /** Damage seldom makes a broken pattern, default or method header, or a habit that has a hint. */
  @Test
  void holdsForAnyRunOfTokens() {
    String[] tokens =
        ("( ( ) ) { } [ ] , , ; . = : < + - * ? & # \\ \" ' '${ a a _ 0x1 1_ var for in fun class init"
                + " this super print if else return let static \n \u00A0")
            .split(" ", -1);
    String[] openings = {
      "", "var (a,", "for (var (", "fun f(a =", "class A < m.B {", "class A { class", "a."
    };
    Random random = new Random(FROM);
    for (int i = 0; i < 250 * COUNT; i++) {
      StringBuilder source = new StringBuilder(openings[random.nextInt(openings.length)]);
      for (int length = random.nextInt(14); length > 0; length--) {
        source.append(' ').append(tokens[random.nextInt(tokens.length)]);
      }
      byte[] input = source.toString().getBytes(UTF_8);
      assertDoesNotThrow(() -> FrontEndFuzzer.fuzzerTestOneInput(input), source::toString);
    }
  }
}
