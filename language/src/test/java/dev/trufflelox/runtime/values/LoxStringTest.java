package dev.trufflelox.runtime.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class LoxStringTest {
  private static final LoxString PIECE = LoxString.of("é!");

  @Test
  void appendingAndLookingInTurnCopiesEachCharacterAFewTimes() {
    LoxString string = PIECE;
    long copied = 0;
    for (int round = 0; round < 50_000; round++) {
      string = string.concat(PIECE);
      assertEquals('!', string.codePointAt(string.length() - 1));
      copied += string.isJoined() ? string.length() : 0;
    }
    assertTrue(copied < 100L * string.length(), copied + " copied");
  }

  @Test
  void readingAllOfAStringJoinsIt() {
    LoxString string = LoxString.of("é!".repeat(5_000)).concat(PIECE);
    for (int i = 0; i < string.length(); i++) {
      assertEquals(PIECE.codePointAt(i % 2), string.codePointAt(i));
    }
    assertTrue(string.isJoined());
  }
}
