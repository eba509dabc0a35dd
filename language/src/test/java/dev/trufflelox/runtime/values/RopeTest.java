package dev.trufflelox.runtime.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RopeTest {
  @Test
  void tryingAnEndingBeforeEachAppendCopiesEachByteAFewTimes() {
    LoxString string = LoxString.of("é".repeat(1000));
    long copied = 0;
    for (int round = 0; round < 20_000; round++) {
      LoxString trial = string.concat(LoxString.of("x"));
      boolean wasLazy = trial.isUnflattenedRope();
      assertEquals("x", trial.characterAt(trial.length() - 1).text());
      copied += wasLazy && !trial.isUnflattenedRope() ? trial.byteLength() : 0;
      string = string.concat(LoxString.of("ab"));
    }
    assertTrue(copied < 200L * string.byteLength(), copied + " copied");
  }

  /** As in {@code s += x; (s + y).startsWith(z)}, with a few more parts after y. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void readingTheStartOfATemporaryCopiesEachByteAFewTimes(int parts) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    LoxString string = LoxString.of("é".repeat(50_000));
    LoxString piece = LoxString.of("ab");
    LoxString ending = LoxString.of("y");
    int rounds = 20_000;
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int round = 0; round < rounds; round++) {
      string = string.concat(piece);
      LoxString temporary = string;
      for (int part = 0; part < parts; part++) {
        temporary = temporary.concat(ending);
      }
      assertEquals("é", temporary.characterAt(0).text());
    }
    long perRound = (threads.getCurrentThreadAllocatedBytes() - before) / rounds;
    assertTrue(perRound < 2_000, perRound + " bytes in a round");
  }

  @Test
  void prependingKeepsTheIndexOfCodePoints() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    LoxString string = LoxString.of("é€".repeat(50_000));
    LoxString piece = LoxString.of("é€");
    int rounds = 20_000;
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int round = 0; round < rounds; round++) {
      string = piece.concat(string);
      for (int index : new int[] {string.length() / 2, 40 + round % 2}) {
        assertEquals(index % 2 == 0 ? 'é' : '€', string.codePointAt(index));
      }
    }
    long perRound = (threads.getCurrentThreadAllocatedBytes() - before) / rounds;
    assertTrue(perRound < 2_000, perRound + " bytes in a round");
  }

  @Test
  void manyLooksFlattenIt() {
    LoxString string = LoxString.of("é".repeat(1000)).concat(LoxString.of("b".repeat(1000)));
    for (int index = 0; index < string.length(); index++) {
      assertEquals(index < 1000 ? "é" : "b", string.characterAt(index).text());
    }
    assertFalse(string.isUnflattenedRope());
  }
}
