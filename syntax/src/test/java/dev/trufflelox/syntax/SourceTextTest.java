package dev.trufflelox.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTextTest {
  private static InputStream saved(String text, Charset charset) {
    return new ByteArrayInputStream(text.getBytes(charset));
  }

  @Test
  void theTextComesBackExactlyWhereverTheChunksEnd() throws IOException {
    String text = "\uFEFF" + "é😀日\r\n".repeat(20_000) + "\0";
    assertEquals(text, SourceText.read(saved(text, UTF_8)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          UTF-16     | line 1 has the byte 0xFE, as in UTF-16
          UTF-16BE   | line 1 has a zero byte, as in UTF-16 or a binary file
          ISO-8859-1 | line 9001 has the byte 0xE9, as in Latin-1 or a binary file
          """)
  void theFirstBadByteIsNamed(Charset charset, String cause) {
    InputStream file = saved("a;\n".repeat(9000) + "é", charset);
    assertEquals(
        "it is not UTF-8 text (" + cause + ")",
        assertThrows(NotTextException.class, () -> SourceText.readWithoutNul(file)).getMessage());
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void linesEndInAnyOfTheUsualWays(String lineEnd) {
    String text = String.join(lineEnd, "", "ab", "", "c", "");
    LineMap lines = new LineMap(text);
    assertEquals(
        List.of("", "ab", "", "c", ""),
        IntStream.rangeClosed(1, 5).mapToObj(line -> lines.line(line).textIn(text)).toList());
    assertEquals(2, lines.lineAt(text.indexOf('a')));
    assertEquals(2, lines.lineAt(text.indexOf('b') + 1));
    assertEquals(5, lines.lineAt(text.length()));
  }
}
