package dev.trufflelox.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import dev.trufflelox.syntax.Program;
import dev.trufflelox.syntax.Span;
import dev.trufflelox.syntax.Stmt;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolverTest {
  private static Program parse(String source) {
    return Parser.parse(source, ParseOptions.DEFAULT);
  }

  private static Resolution resolve(String source) {
    Resolution resolution = Resolver.resolve(parse(source));
    assertEquals(List.of(), resolution.errors());
    return resolution;
  }

  /** In the order in which they start in the source. */
  private static List<FunctionScope> functions(Resolution resolution) {
    return resolution.functions.entrySet().stream()
        .sorted(Map.Entry.comparingByKey(Comparator.comparingInt(f -> f.span().start())))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static List<String> messages(Resolution resolution) {
    return resolution.errors().stream().map(CompileError::message).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      { var a; var a; } | Already a variable with this name in this scope.
      fun f(a) { var a; } | Already a variable with this name in this scope.
      { var a; import "a" as a; } | Already a variable with this name in this scope.
      { var a = a; } | Can't read local variable in its own initializer.
      { var a = a += 1; } | Can't read local variable in its own initializer.
      { return; } | Can't return from top-level code.
      class A { init() { return 1; } } | Can't return a value from an initializer.
      { class A < A {} } | A class can't inherit from itself.
      fun f() { this; } | Can't use 'this' outside of a class.
      class A < B {} super.m; | Can't use 'super' outside of a class.
      class A < B { m() { class C { m() { super.m; } } } } | Can't use 'super' in a class with no superclass.
      return; print; | Expect expression.
      """)
  void errors(String source, String message) {
    assertEquals(List.of(message), messages(Resolver.resolve(parse(source))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      var a = 1; print a; | false | false | false
      var a; a = 1; | false | true | false
      var a; fun f() { a; } | true | false | false
      var a; fun f() { a += 1; } | true | true | false
      var a; fun f(a) { a = 1; } | false | false | false
      fun a() {} fun f() { a; } | true | false | false
      fun a() { a; } | true | false | true
      class a { m() { a; } } | true | false | true
      var a = fun () { a; }; | true | false | true
      var a = a = 1; fun f() { a; } | true | true | true
      for (var a in a) fun () { a; }; | true | false | false
      class A < B { m() { super.m; } } | false | false | false
      """)
  void flagsOfTheFirstVariable(String body, boolean captured, boolean reassigned, boolean early) {
    Variable variable = resolve("{" + body + "}").script().variables().get(0);
    assertEquals(
        List.of(captured, reassigned, early),
        List.of(
            variable.isCaptured(),
            variable.isReassigned(),
            variable.isCapturedBeforeInitialized()));
  }

  @Test
  void aFunctionListsItsVariablesInOrder() {
    FunctionScope method =
        functions(resolve("class A { m(a, b) { { var c; } { var c; } } }")).get(0);
    assertEquals("[this, a, b, c, c]", method.variables().toString());
    assertSame(method.variables().get(0), method.thisVariable());
    assertEquals(1, method.parameters().get(1).parameterIndex());
  }

  @Test
  void capturesPassThroughTheFunctionsInBetween() {
    List<FunctionScope> functions =
        functions(resolve("fun f(a, b, c) { fun g(d) { b; fun h() { d; a; b; a; x(); } } }"));
    assertEquals(
        "[[], [b, a], [d, a, b]]",
        functions.stream().map(FunctionScope::captures).toList().toString());
    assertEquals(
        List.of(1, 2, -1),
        functions.get(0).parameters().stream().map(functions.get(2)::captureIndex).toList());
    assertNull(functions.get(0).thisVariable());
  }

  @Test
  void superCapturesTheSuperclassAndTheReceiver() {
    Resolution resolution = resolve("class A < B { m() { fun f() { super.m(); } } }");
    assertEquals("[super]", resolution.script().variables().toString());
    assertFalse(resolution.script().variables().get(0).isCapturedBeforeInitialized());
    assertEquals("[super]", functions(resolution).get(0).captures().toString());
    assertEquals("[super, this]", functions(resolution).get(1).captures().toString());
  }

  @Test
  void aVariableIsVisibleFromItsDeclarationToTheEndOfItsBlock() {
    String source = "{ before; var a = 1; after; } outside;";
    Span span = resolve(source).script().variables().get(0).visibility();
    assertEquals(" after; }", source.substring(span.start(), span.end()));
  }

  @Test
  void fieldNamesBelongToTheInnermostClass() {
    Program program =
        parse(
            "class A { m(o) { this.b = 1; o.c = 2; this.d; class B { m() { this.e = 3; } } fun f() { this.a = this.b += 4; } } }");
    Stmt.ClassDeclaration declaration = (Stmt.ClassDeclaration) program.statements().get(0);
    assertEquals(List.of("b", "a"), Resolver.resolve(program).fieldNames(declaration));
  }

  @Test
  void reassignedGlobals() {
    assertEquals(
        Set.of("b", "c", "d"),
        resolve("var a; var b; fun b() {} fun f(a) { a = c = 1; d += 1; }").reassignedGlobals());
  }

  @Test
  void aSnippetCapturesOuterVariablesWithoutChangingThem() {
    Resolution running = resolve("class A < B { m(a, b) {} }");
    Variable superclass = running.script().variables().get(0);
    List<Variable> frame = functions(running).get(0).variables();
    Variable a = frame.get(1);
    Resolution snippet =
        Resolver.resolveSnippet(
            parse("var b; a = fun () { super.m(b); }; return this;"),
            List.of(superclass, frame.get(0), a, frame.get(2)));
    assertEquals(List.of(), snippet.errors());
    assertEquals(List.of(superclass, frame.get(0), a), snippet.script().captures());
    assertEquals(Set.of(a), snippet.reassignedOuterVariables());
    assertFalse(a.isCaptured() || a.isReassigned());
    assertTrue(snippet.script().variables().get(0).isCaptured());
    assertEquals(
        List.of("Can't use 'this' outside of a class."),
        messages(Resolver.resolveSnippet(parse("this;"), List.of(a))));
  }
}
