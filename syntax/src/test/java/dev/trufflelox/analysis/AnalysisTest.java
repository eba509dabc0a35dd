package dev.trufflelox.analysis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.resolve.Resolver;
import dev.trufflelox.syntax.Keywords;
import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import dev.trufflelox.syntax.Span;
import dev.trufflelox.syntax.Token;
import dev.trufflelox.syntax.TokenType;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** One program with every kind of syntax, as it is typed and as it is damaged. */
class AnalysisTest {
  private static final String ABOVE = "fun above(first) {\n  return first;\n}\n";
  private static final String BELOW = "fun below(last) {\n  return last;\n}\n";
  private static final String MIDDLE =
      """
      import "shapes.lox" as shapes;
      class Square < Shape {
        init(side) {
          this.side = side;
        }
        area() {
          return super.area() * -this.side;
        }
      }
      fun report(items, limit) {
        var totals = ["all": 0, limit: [1, nil]];
        for (var item in items) {
          if (item.area() > limit or !item) continue; else totals["all"] += item.side;
        }
        for (var i = 0; i < limit; i = i + 1) while (true) break;
        try {
          print 'total ${totals} of ${(limit)}';
        } catch (error) {
          throw error ? error : fun (why) { return why; };
        } finally {
          print limit;
        }
      }
      """;

  private static Analysis analyse(String text) {
    Analysis analysis = Analysis.of(text, ParseOptions.DEFAULT);
    assertEquals(
        Resolver.resolve(Parser.parse(text, ParseOptions.DEFAULT)).errors(), analysis.errors());
    return analysis;
  }

  private static void assertNeighboursAreIntact(String middle) {
    SymbolIndex index = analyse(ABOVE + middle + "\n" + BELOW).index();
    for (String name : List.of("above", "below")) {
      assertEquals(1, index.definitionsOf(new Symbol.Global(name)).size(), middle);
    }
    for (String name : List.of("first", "last")) {
      assertTrue(index.usesOf(new Symbol.Global(name)).isEmpty(), middle);
    }
  }

  @Test
  void everyIdentifierIsInTheIndex() {
    Analysis analysis = analyse(MIDDLE);
    Set<String> keywords = Keywords.all(false);
    assertEquals(List.of(), analysis.errors());
    assertEquals(
        analysis.tokens().stream()
            .filter(token -> token.type() == TokenType.IDENTIFIER)
            .filter(token -> !keywords.contains(token.value()))
            .map(Token::span)
            .toList(),
        analysis.index().occurrences().stream().map(each -> each.name().span()).toList());
  }

  @Test
  void codeThatIsHalfTypedLeavesItsNeighboursAlone() {
    for (int end = 0; end < MIDDLE.length(); end++) {
      assertNeighboursAreIntact(MIDDLE.substring(0, end));
    }
  }

  @Test
  void soDoesCodeThatLacksAnyOneToken() {
    for (Token token : analyse(MIDDLE).tokens()) {
      Span gap = token.span();
      assertNeighboursAreIntact(MIDDLE.substring(0, gap.start()) + MIDDLE.substring(gap.end()));
    }
  }

  @Test
  void aChainOfAnyLengthIsIndexed() {
    String chain = "a" + ".b(c)".repeat(30_000) + ".";
    assertEquals(30_000, analyse(chain).index().usesOf(new Symbol.Member("b")).size());
  }

  @Test
  void nestingPastTheLimitKeepsWhatCameBeforeIt() {
    Analysis analysis = analyse("var a; " + "{(".repeat(20_000));
    assertEquals(1, analysis.index().definitionsOf(new Symbol.Global("a")).size());
  }
}
