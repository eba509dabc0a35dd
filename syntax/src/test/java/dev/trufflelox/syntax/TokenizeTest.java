package dev.trufflelox.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** The tokens that tools get, with comments and spacing. */
class TokenizeTest {
  private static final String FRAGMENTS =
      "a~é~𝒳~1~1.5~1e~.~(~)~{~}~[~;~=~+~/~*~//~/*~*/~\"~'~\\~${~\\u{~#!~@~\uFEFF~\uD800~\0~ ~\t~\n~\r~\r\n"
          + "~var~try";

  private static List<String> describe(String source) {
    return Scanner.tokenize(source, false).stream()
        .map(token -> token.type() + " " + token.span().textIn(source))
        .toList();
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(FRAGMENTS.split("~", -1))
        .list()
        .ofMaxSize(40)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 3000)
  void theTokensGiveBackTheText(@ForAll("texts") String text, @ForAll boolean strict) {
    StringBuilder rebuilt = new StringBuilder();
    for (Token token : Scanner.tokenize(text, strict)) {
      assertEquals(rebuilt.length(), token.span().start());
      assertTrue(token.span().length() > 0 || token.type() == TokenType.EOF);
      rebuilt.append(token.span().textIn(text));
    }
    assertEquals(text, rebuilt.toString());
  }

  @Property(seed = "2", tries = 3000)
  void withoutTriviaTheyAreTheParsers(@ForAll("texts") String text, @ForAll boolean strict) {
    String source = SourceText.withLineFeeds(text);
    assertEquals(
        new Scanner(source, strict, Scanner.Mode.PARSE, new ErrorLog(source)).toList(),
        Scanner.tokenize(text, strict).stream().filter(token -> !token.type().isTrivia()).toList());
  }

  @Test
  void commentsAndSpacingAreTokens() {
    assertEquals(
        List.of(
            "BYTE_ORDER_MARK \uFEFF",
            "LINE_COMMENT #!/usr/bin/env lox",
            "WHITESPACE \r\n\t",
            "IDENTIFIER a",
            "LINE_COMMENT // one",
            "WHITESPACE \r\n",
            "BLOCK_COMMENT /* two\n/* */",
            "LINE_COMMENT //",
            "EOF "),
        describe("\uFEFF#!/usr/bin/env lox\r\n\ta// one\r\n/* two\n/* *///"));
  }

  @Test
  void soIsTextThatTheParserNeverSees() {
    assertEquals(
        List.of(
            "STRING_HEAD 'a${",
            "UNEXPECTED_CHARACTER #",
            "BANG !",
            "UNTERMINATED_STRING } b\n",
            "EOF "),
        describe("'a${#!} b\n"));
  }
}
