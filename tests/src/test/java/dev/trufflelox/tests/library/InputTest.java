package dev.trufflelox.tests.library;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.tests.support.CapturedContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Standard input as people save it, and however it is cut into reads. */
class InputTest {
  private static final String PRINT_LINES =
      "for (var line = readLine(); line != nil; line = readLine()) write('<${line}>');";

  private static CapturedContext reading(byte[] bytes, int bytesPerRead) {
    return new CapturedContext(
        new ByteArrayInputStream(bytes) {
          @Override
          public synchronized int read(byte[] buffer, int offset, int length) {
            return super.read(buffer, offset, Math.min(length, bytesPerRead));
          }
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 1000})
  void linesLoseTheirBomAndTheirEndings(int bytesPerRead) {
    byte[] input = "\uFEFFé😀\r\n\r\n\na\rb\r\r\n\uFEFFlast\r".getBytes(StandardCharsets.UTF_8);
    try (var lox = reading(input, bytesPerRead)) {
      assertEquals("<é😀><><><a\rb\r><\uFEFFlast\r>", lox.run(PRINT_LINES));
      assertEquals("[nil, -1]", lox.run("print [readLine(), getc()];"));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 1000})
  void getcAndReadLineShareTheInput(int bytesPerRead) {
    try (var lox = reading("\uFEFF😀ab\r\n\r\n".getBytes(StandardCharsets.UTF_8), bytesPerRead)) {
      assertEquals(
          "[128512, \"ab\", 10, -1]", lox.run("print [getc(), readLine(), getc(), getc()];"));
    }
  }

  @Test
  void aLineMayBeLongerThanTheBuffer() {
    String line = "aé😀".repeat(50_000);
    try (var lox = reading((line + "\r\nb").getBytes(StandardCharsets.UTF_8), Integer.MAX_VALUE)) {
      assertEquals("<" + line + "><b>", lox.run(PRINT_LINES));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"one\ntwo\ncafé\nfour\n", "one\ntwo\ncafé"})
  void theLinesBeforeABadByteArrive(String text) {
    try (var lox = reading(text.getBytes(StandardCharsets.ISO_8859_1), 1000)) {
      String message =
          "Can't read the standard input: it is not UTF-8 text"
              + " (line 3 has the byte 0xE9, as in Latin-1 or a binary file).";
      assertEquals(message, lox.errorOf(PRINT_LINES));
      assertEquals("<one><two>", lox.printed());
      assertEquals(message, lox.errorOf("getc();"));
    }
  }

  @Test
  void aStreamThatFailsGivesALoxError() throws IOException {
    InputStream closed = InputStream.nullInputStream();
    closed.close();
    try (var lox = new CapturedContext(closed)) {
      assertEquals("Can't read the standard input: Stream closed.", lox.errorOf("readLine();"));
    }
  }
}
