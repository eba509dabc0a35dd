package dev.trufflelox.tests.embedding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Runtime errors teach the Lox way to people who come from Python and JavaScript. */
class HintsTest extends EmbeddedLox {
  private static @Nullable String hintOf(PolyglotException error) {
    return error.getGuestObject().getMember("hint").asString();
  }

  private static void assertHint(@Nullable String expected, PolyglotException error) {
    String hint = hintOf(error);
    if (expected == null) {
      assertNull(hint);
    } else {
      assertTrue(hint != null && hint.contains(expected), error.getMessage() + " " + hint);
    }
  }

  @ParameterizedTest
  @CsvFileSource(
      resources = "/hints/default.txt",
      delimiterString = " => ",
      quoteCharacter = '`',
      nullValues = "none")
  void aHintGivesTheLoxWay(String code, @Nullable String expected) {
    assertHint(expected, failure(code));
  }

  @ParameterizedTest
  @CsvFileSource(
      resources = "/hints/strict.txt",
      delimiterString = " => ",
      quoteCharacter = '`',
      nullValues = "none")
  void strictModeRecommendsOnlyWhatItHas(String code, @Nullable String expected) {
    try (Context strict = builder().option("lox.Strict", "true").build()) {
      assertHint(expected, assertThrows(PolyglotException.class, () -> strict.eval("lox", code)));
    }
  }

  @Test
  void theBooksMessagesStay() {
    assertFails("Only instances have properties.", "\"a\".toUpperCase();");
    assertFails("Operands must be two numbers or two strings.", "\"a\" + 1;");
    assertFails("Undefined variable 'null'.", "null;");
  }

  @Test
  void aCallbackOfTheWrongArityIsDescribedByIt() {
    assertFails(
        "sort() expects a function of two arguments but got a function of one argument.",
        "[2, 1].sort(fun (x) { return x; });");
    assertFails(
        "map() expects a function of one argument but got a function of 2 to 3 arguments.",
        "[].map(fun (x, i, all = nil) {});");
    assertEquals("abs(x) is a function of one argument.", hintOf(failure("[2, 1].sort(abs);")));
  }
}
