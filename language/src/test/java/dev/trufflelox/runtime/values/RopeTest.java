package dev.trufflelox.runtime.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class RopeTest {
  @Test
  void tryingAnEndingBeforeEachAppendCopiesEachByteAFewTimes() {
    LoxString string = LoxString.of("é".repeat(1000));
    long copied = 0;
    for (int round = 0; round < 20_000; round++) {
      LoxString trial = string.concat(LoxString.of("x"));
      boolean wasInPieces = trial.isInPieces();
      assertEquals("x", trial.characterAt(trial.length() - 1).text());
      copied += wasInPieces && !trial.isInPieces() ? trial.byteLength() : 0;
      string = string.concat(LoxString.of("ab"));
    }
    assertTrue(copied < 200L * string.byteLength(), copied + " copied");
  }

  @Test
  void manyLooksFlattenIt() {
    LoxString string = LoxString.of("é".repeat(1000)).concat(LoxString.of("b".repeat(1000)));
    for (int index = 0; index < string.length(); index++) {
      assertEquals(index < 1000 ? "é" : "b", string.characterAt(index).text());
    }
    assertFalse(string.isInPieces());
  }
}
