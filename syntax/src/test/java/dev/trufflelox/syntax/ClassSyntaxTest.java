package dev.trufflelox.syntax;

import static dev.trufflelox.syntax.Trees.errors;
import static dev.trufflelox.syntax.Trees.parse;
import static dev.trufflelox.syntax.Trees.show;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.trufflelox.analysis.Analysis;
import dev.trufflelox.resolve.Resolver;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Static methods, getters, a superclass from a module, and reserved words as members' names. */
class ClassSyntaxTest {
  private static Stmt.ClassDeclaration classIn(Program program) {
    return (Stmt.ClassDeclaration) program.statements().get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
          a() {} b {} class c(x) {} => INSTANCE a, GETTER b, STATIC c
          print(x) {} class() {} class {} => INSTANCE print, INSTANCE class, GETTER class
          class class() {} class init() { return 1; } => STATIC class, STATIC init
          """)
  void aClassBodyHasThreeKindsOfMethod(String body, String expected) {
    Program program = parse("class A { " + body + " }");
    assertEquals(List.of(), Resolver.resolve(program).errors());
    assertEquals(
        expected,
        classIn(program).methods().stream()
            .map(method -> method.kind() + " " + method.name().text())
            .collect(joining(", ")));
  }

  @Test
  void aSuperclassMayBeInAModuleAndHaveTheSameName() {
    Program program = parse("class A < m.n.A {}");
    assertEquals(List.of(), Resolver.resolve(program).errors());
    assertEquals(
        "[(ClassDeclaration A (Property (Property m n) A) [])]", show(program.statements()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          class A { class m() {} } => 'class': Expect method name.
          class A { m {} } => '{': Expect '(' after method name.
          class A { print() {} } => 'print': Expect method name.
          class A < m.B {} => '.': Expect '{' before class body.
          a.class; => 'class': Expect property name after '.'.
          super.print(); => 'print': Expect superclass method name.
          """)
  void strictModeGivesTheBooksError(String source, String error) {
    parse(source);
    assertEquals("[line 1] Error at " + error, errors(source, ParseOptions.STRICT).get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          class A { init {} } => [line 1] Error at '{': Expect '(' after method name.
          class A { m() {} class B {} => [line 1] Error at 'class': Expect method name.
          a.~print b; => [line 2] Error at 'print': Expect property name after '.'.
          """)
  void likelyMistakesKeepTheBooksError(String source, String error) {
    assertEquals(error, errors(source.replace('~', '\n'), ParseOptions.DEFAULT).get(0));
  }

  @Test
  void aStaticMethodForecastsNoFieldOfTheInstances() {
    Program program = parse("class A { class m() { this.count = 1; } g { this.cached = 2; } }");
    assertEquals(List.of("cached"), Resolver.resolve(program).fieldNames(classIn(program)));
  }

  @Test
  void theIndexKnowsEachKindEvenInABrokenSource() {
    Analysis analysis =
        Analysis.of("class A < m. { g { a.\nif (b) c; } class s() {}", ParseOptions.DEFAULT);
    assertEquals(
        List.of("CLASS A", "GETTER g", "STATIC_METHOD s"),
        analysis.index().definitions().stream()
            .map(definition -> definition.kind() + " " + definition.name().text())
            .toList());
  }
}
