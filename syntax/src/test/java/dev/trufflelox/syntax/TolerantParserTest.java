package dev.trufflelox.syntax;

import static dev.trufflelox.syntax.Trees.parse;
import static dev.trufflelox.syntax.Trees.show;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The trees of broken sources. In the tables, {@code ~} is a line break. */
class TolerantParserTest {
  private static List<Stmt> broken(String row) {
    String source = row.replace('~', '\n');
    Program program = Parser.parseTolerantly(source, ParseOptions.DEFAULT);
    assertFalse(program.errors().isEmpty());
    assertEquals(Parser.parse(source, ParseOptions.DEFAULT).errors(), program.errors());
    return program.statements();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      var a = ; b; => (VarDeclaration a ?) b
      var = 1; => (VarDeclaration ? (NumberLiteral 1.0))
      print a.~print b; => (Print (Property a ?)) (Print b)
      f(a, => (Call f [a ?])
      a + ~var b; => (Binary a ADD ?) (VarDeclaration b _)
      if (a) => (If [(Branch a ?)] _)
      (a, => (TupleLiteral [a ?])
      var (a, ) = b; => (VarDeclaration (Tuple [a ?]) b)
      for (var (a, b in c) d; => (ForIn (Tuple [a b]) c d)
      fun f(a = ) {} => (FunctionDeclaration f (FunctionDefinition f [(Parameter a ?)] (Block [])))
      try {} a; => (Try (Block []) _ _) a
      """)
  void whatIsMissingBecomesAMissingName(String source, String tree) {
    assertEquals("[" + tree + "]", show(broken(source)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      a~b; => a; b;
      } a; ) else b; => a; b;
      a + b = c; => a + b == c;
      fun f() { a } fun g() {} => fun f() { a; } fun g() {}
      fun f(a, { a; } b; => fun f(a) { a; } b;
      fun f(a: int) { a; } => fun f(a) { a; }
      fun f(a~var b; => fun f(a) {} var b;
      if (a { b; } c; => if (a) { b; } c;
      class A~var b; => class A {} var b;
      class A extends B { m() {} } => class A { m() {} }
      class A { fun m() {} n( {} o() {} } => class A { m() {} n() {} o() {} }
      class A { m~n() { a; } } b; => class A { m() {} n() { a; } } b;
      fun f() {~fun g() {~  a;~} => fun f() {} fun g() { a; }
      fun f() {~  if (a and~      b) {~    c;~}~d; => fun f() { if (a and b) { c; } } d;
      class A {~  m() {~    a;~  n() {}~}~b; => class A { m() { a; } n() {} } b;
      fun f() {~a~} => fun f() { a; }
      fun f() {~a;~b => fun f() { a; b; }
      print "a;~print "b"; => print "a;"; print "b";
      print 'a~b; => print 'a'; b;
      print "a~b"; c => print "a~b"; c;
      """)
  void theRestIsReadAsItWasMeant(String source, String meant) {
    assertEquals(show(parse(meant.replace('~', '\n')).statements()), show(broken(source)));
  }

  @Test
  void aMissingNameCoversTheGapWhereItBelongs() {
    Stmt.Expression statement = (Stmt.Expression) broken("a.  ;").get(0);
    assertEquals(new Span(2, 4), ((Expr.Property) statement.expression()).name().span());
  }
}
