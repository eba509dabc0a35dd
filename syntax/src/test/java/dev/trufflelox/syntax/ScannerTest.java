package dev.trufflelox.syntax;

import static dev.trufflelox.syntax.Trees.errors;
import static dev.trufflelox.syntax.Trees.expression;
import static dev.trufflelox.syntax.Trees.parse;
import static dev.trufflelox.syntax.Trees.show;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScannerTest {
  private static String string(String source) {
    return ((Expr.StringLiteral) expression(source)).value();
  }

  @Test
  void onlySingleQuotesHaveEscapes() {
    assertEquals("\\n${a}\\", string("\"\\n${a}\\\""));
    assertEquals("\n\t\r\\'${a} $ \"", string("'\\n\\t\\r\\\\\\'\\${a} $ \"'"));
    assertEquals("A😀", string("'\\u{41}\\u{1f600}'"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "41", "{}", "{41", "{D800}", "{110000}", "{FFFFFFFFF}", "{g}"})
  void aMalformedUnicodeEscapeIsOneError(String rest) {
    assertEquals(
        List.of("[line 1] Error: Invalid Unicode escape."),
        errors("'\\u" + rest + "';", ParseOptions.DEFAULT));
  }

  @Test
  void crlfReadsAsLfInsideStrings() {
    assertEquals("a\nb\rc", string("\"a\r\nb\rc\""));
    assertEquals("a\nb\rc", string("'a\r\nb\rc'"));
  }

  @ParameterizedTest
  @CsvSource({"1e21, 1e21", "2.5E-3, 0.0025", "1e+2, 100", "007, 7", "1e999, Infinity"})
  void numbers(String source, double value) {
    assertEquals(value, ((Expr.NumberLiteral) expression(source)).value());
  }

  @ParameterizedTest
  @ValueSource(strings = {"größe", "名前", "नमस्ते", "𝒳1", "_π"})
  void namesMayBeInAnyScript(String name) {
    assertEquals(name, show(expression(name)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a % b;",
        "a ? b : c;",
        "a += 1;",
        "/* */",
        "1e3;",
        "é;",
        "'a';",
        "[];",
        "a[0];",
        "var f = fun () {};",
        "for (var a in b) {}",
        "throw a;",
        "try {} finally {}",
        "import \"a\" as a;"
      })
  void strictModeRefusesEachAddition(String source) {
    parse(source);
    assertFalse(errors(source, ParseOptions.STRICT).isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      201C | This is a curly quote. Write a straight one: ".
      00A0 | This is U+00A0 NO-BREAK SPACE. Write a plain space.
      200B | This is U+200B ZERO WIDTH SPACE. It is invisible: delete it.
      2212 | This is U+2212 MINUS SIGN. Did you mean '-'?
      037E | This is U+037E GREEK QUESTION MARK. Did you mean ';'?
      FF08 | This is U+FF08 FULLWIDTH LEFT PARENTHESIS. Did you mean '('?
      1F600 |
      """)
  void aLookAlikeGetsAHint(String hex, String hint) {
    String character = Character.toString(Integer.parseInt(hex, 16));
    Span span = new Span(1, 1 + character.length());
    assertEquals(
        List.of(new CompileError(span, 1, "", "Unexpected character.", hint, false)),
        Parser.parse("a" + character + ";", ParseOptions.DEFAULT).errors());
  }
}
