package dev.trufflelox.syntax;

import static dev.trufflelox.syntax.Trees.expression;
import static dev.trufflelox.syntax.Trees.parse;
import static dev.trufflelox.syntax.Trees.show;
import static dev.trufflelox.syntax.Trees.text;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  private static final ParseOptions INTERACTIVE = new ParseOptions(false, true);

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      a - b - c => (Binary (Binary a SUBTRACT b) SUBTRACT c)
      a + b % c => (Binary a ADD (Binary b REMAINDER c))
      a == b < c => (Binary a EQUAL (Binary b LESS c))
      a or b and c => (Logical a OR (Logical b AND c))
      -a.b * !c => (Binary (Unary NEGATE (Property a b)) MULTIPLY (Unary NOT c))
      a = b /= c => (Assign a _ (Assign b DIVIDE c))
      a.b[c](d) => (Call (Index (Property a b) c) [d])
      a[b] %= c => (Assign (Index a b) REMAINDER c)
      a ? b : c ? d : e => (Conditional [(Branch a b) (Branch c d)] e)
      a ? b ? c : d : e => (Conditional [(Branch a (Conditional [(Branch b c)] d))] e)
      x = a or b ? c : d => (Assign x _ (Conditional [(Branch (Logical a OR b) c)] d))
      [a ? b : c] => (ListLiteral [(Conditional [(Branch a b)] c)])
      [a ? b : c : d] => (MapLiteral [(Entry (Conditional [(Branch a b)] c) d)])
      [a, b,] => (ListLiteral [a b])
      [a: b, c: d,] => (MapLiteral [(Entry a b) (Entry c d)])
      (a, b) => (TupleLiteral [a b])
      ((a), (b, c,),) => (TupleLiteral [(Grouping a) (TupleLiteral [b c])])
      fun (a, b = a) {} => (FunctionLiteral (FunctionDefinition _ [a (Parameter b a)] (Block [])))
      [] => (ListLiteral [])
      [:] => (MapLiteral [])
      fun (a) {}(b) => (Call (FunctionLiteral (FunctionDefinition _ [a] (Block []))) [b])
      'a${b}${c}d' => (Interpolation ["a" b c "d"])
      '${'${a}'}}' => (Interpolation [(Interpolation [a]) "}"])
      '${fun () {}}' => (Interpolation [(FunctionLiteral (FunctionDefinition _ [] (Block [])))])
      """)
  void expressions(String source, String tree) {
    Expr expr = expression(source);
    assertEquals(tree, show(expr));
    assertEquals(new Span(0, source.length()), expr.span());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      if (a) b; else if (c) d; else e; => (If [(Branch a b) (Branch c d)] e)
      if (a) if (b) c; else d; => (If [(Branch a (If [(Branch b c)] d))] _)
      for (;;) break; => (For _ _ _ (Break))
      for (var i; a; b) c; => (For (VarDeclaration i _) a b c)
      for (var in in in) continue; => (ForIn in in (Continue))
      for (var (a, _) in b) c; => (ForIn (Tuple [a (Wildcard)]) b c)
      for (var (a, b) = c;;) d; => (For (VarDeclaration (Tuple [a b]) c) _ _ d)
      var (a, (b, c),) = d; => (VarDeclaration (Tuple [a (Tuple [b c])]) d)
      var _ = a; => (VarDeclaration _ a)
      break; => break
      while (a) break.b; => (While a (Property break b))
      while (a) fun () { break; }; => (While a (FunctionLiteral (FunctionDefinition _ [] (Block [break]))))
      throw [a]; => (Throw (ListLiteral [a]))
      throw !a; => (Throw (Unary NOT a))
      throw (a); => (Call throw [a])
      throw -a; => (Binary throw SUBTRACT a)
      try {} catch (e) {} => (Try (Block []) (Catch e (Block [])) _)
      try {} finally {} => (Try (Block []) _ (Block []))
      import "a.lox" as as; => (Import "a.lox" as)
      import[a]; => (Index import a)
      class A < B { m(a) {} } => (ClassDeclaration A B [(Method m INSTANCE (FunctionDefinition m [a] (Block [])))])
      """)
  void statements(String source, String tree) {
    Program program = parse(source);
    assertEquals("[" + tree + "]", show(program.statements()));
    assertEquals(program.span(), program.statements().get(0).span());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var try; var catch; var finally; var throw; var import; var as; var in;",
        "try; try(a); try = 1; try.b; throw; throw = 1; throw or a; throw == a; import(\"a\");",
        "for (var in = 1; in; in) in;",
        "while (a) { fun f() { break; continue; } break = 1; print continue; }",
        "print 1or 0or 0and 2; //* not a block comment\nprint \"'${\\\";"
      })
  void aBookProgramKeepsItsMeaning(String source) {
    Program strict = Parser.parse(source, ParseOptions.STRICT);
    assertEquals(parse(source), strict);
  }

  @Test
  void strictModeHasNoJumps() {
    assertEquals(
        "[(While a break)]",
        show(Parser.parse("while (a) break;", ParseOptions.STRICT).statements()));
  }

  @Test
  void finallyIsAVariableAfterAWholeTry() {
    assertEquals(2, parse("try {} catch (e) {} finally(1);").statements().size());
  }

  @Test
  void tokensThatRuntimeErrorsPointAtKeepTheirSpans() {
    String source = "a . name ( ) [ 0 ] <= 1";
    List<Expr.Link> links = Chain.of(expression(source)).links();
    assertEquals("name", text(source, ((Expr.Property) links.get(0)).name().span()));
    assertEquals(")", text(source, ((Expr.Call) links.get(1)).closingParen()));
    assertEquals("]", text(source, ((Expr.Index) links.get(2)).closingBracket()));
    assertEquals("<=", text(source, ((Expr.Binary) links.get(3)).operatorSpan()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a; b",
        "var a = 1",
        "var a",
        "print a",
        "if (a) b",
        "while (a) break",
        "return",
        "throw a",
        "import \"a\" as a"
      })
  void onlyInteractiveSourceMayLackItsLastSemicolon(String source) {
    Program typed = Parser.parse(source + " // why", INTERACTIVE);
    assertEquals(List.of(), typed.errors());
    assertEquals(show(parse(source + ";").statements()), show(typed.statements()));
    assertEquals(1, Parser.parse(source, ParseOptions.DEFAULT).errors().size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"a b", "print a print b", "for (var a = 1"})
  void noOtherSemicolonMayBeLeftOut(String source) {
    assertEquals(1, Parser.parse(source, INTERACTIVE).errors().size());
  }

  @ParameterizedTest
  @CsvSource({
    "a; f(b) // why, true",
    "a;, false",
    "print a, false",
    "if (a) b, false",
    "'', false"
  })
  void aBareExpressionIsALastOneWithNoSemicolon(String source, boolean isBare) {
    assertEquals(isBare, Parser.parse(source, INTERACTIVE).endsInBareExpression());
  }
}
