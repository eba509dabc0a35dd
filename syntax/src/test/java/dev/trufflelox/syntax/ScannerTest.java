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
  @CsvSource({
    "1e21, 1e21",
    "2.5E-3, 0.0025",
    "1e+2, 100",
    "007, 7",
    "1e999, Infinity",
    "0xFf, 255",
    "0XE_e, 238",
    "0b1_01, 5",
    "0o17, 15",
    "1_000.000_1e0_1, 10000.001",
    "0x20000000000001, 9007199254740992"
  })
  void numbers(String source, double value) {
    assertEquals(value, ((Expr.NumberLiteral) expression(source)).value());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0x", "0xG", "0x_1", "0b2", "0b12", "0o8", "1x1", "00x1", "1_", "1__0", "1_.5", "1_e3",
        "0x1.5", "1٣"
      })
  void aMalformedNumberIsAnError(String source) {
    assertEquals(1, errors(source + ";", ParseOptions.DEFAULT).size());
  }

  @ParameterizedTest
  @ValueSource(ints = {0x0B, 0x0C, 0x85, 0xA0, 0x1680, 0x2003, 0x2028, 0x202F, 0x3000})
  void anyUnicodeSpaceSeparatesTokensUnlessStrict(int space) {
    String source = "print a;".replace(' ', (char) space);
    assertEquals(parse("print a;").statements(), parse(source).statements());
    assertEquals(
        List.of("[line 1] Error: Unexpected character."), errors(source, ParseOptions.STRICT));
  }

  @Test
  void aNumberInAnotherRadixMayHaveAnyLength() {
    String zeros = "0".repeat(1_000_000);
    assertEquals("(NumberLiteral 0.0)", show(expression("0x" + zeros)));
    assertEquals("(NumberLiteral Infinity)", show(expression("0x1" + zeros)));
    assertEquals(
        "(NumberLiteral " + 0x1p1023 + ")",
        show(expression("0b" + zeros + "1" + "0".repeat(1023))));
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
        "0xF;",
        "0b1;",
        "1_0;",
        "(a, b);",
        "var (a, b) = c;",
        "fun f(a = 1) {}",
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
        Parser.parse("a" + character + ";", ParseOptions.STRICT).errors());
  }
}
