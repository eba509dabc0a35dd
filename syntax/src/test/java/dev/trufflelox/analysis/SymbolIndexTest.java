package dev.trufflelox.analysis;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.trufflelox.analysis.Occurrence.Definition;
import dev.trufflelox.syntax.ParseOptions;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these sources, {@code |} is the cursor and {@code ~} a line break. */
class SymbolIndexTest {
  private static SymbolIndex indexOf(String source) {
    return Analysis.of(source.replace("|", "").replace('~', '\n'), ParseOptions.DEFAULT).index();
  }

  /**
   * Each source marks the definitions of one symbol with {@code ^}, and its uses with {@code @}.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "fun f() { @a; } var ^a; fun ^a() {} { var a; a; } @a = o.a;",
        "var a; { @b; } print @b(a);",
        "var a; fun f(^a) { fun () { @a += 1; }; { var a; a; } return '${@a}'; } a;",
        "for (var ^x in x) @x; x;",
        "try { e; } catch (^e) { throw @e; } finally { e; }",
        "{ class ^A { m() { @A(); } } class B < @A {} }",
        "import \"m\" as ^m; @m.m[@m];",
        "class A { ^m() { this.^m = m; } } class B < A { n() { super.@m(); o.@m += 1; } } o.@m.n;",
        "fun f(^a) {~  print @a.~  var b = (@a + ;~fun g() { a; }",
        "class A {~  m( {~  }~  n(^p) { print \"open~ return @p; }~}"
      })
  void everyOccurrenceOfASymbolLeadsToAllTheOthers(String marked) {
    String source = marked.replaceAll("[@^]", "");
    SymbolIndex index = indexOf(source);
    String beforeFirstMark = marked.split("[@^]", -1)[0];
    Symbol symbol = index.occurrenceAt(beforeFirstMark.length()).symbol();

    StringBuilder found = new StringBuilder(source);
    for (int i = index.occurrences().size() - 1; i >= 0; i--) {
      Occurrence each = index.occurrences().get(i);
      if (index.definitionsOf(symbol).contains(each)) {
        found.insert(each.name().span().start(), '^');
      } else if (index.usesOf(symbol).contains(each)) {
        found.insert(each.name().span().start(), '@');
      }
    }
    assertEquals(marked, found.toString());
  }

  @Test
  void aDefinitionHasAKindAContainerAndAnExtent() {
    String source = "class A { m(p) { this.f = fun (q) {}; } } var v = 1;";
    List<Definition> definitions = indexOf(source).definitions();
    assertEquals(
        List.of(
            "CLASS in -: class A { m(p) { this.f = fun (q) {}; } }",
            "METHOD in A: m(p) { this.f = fun (q) {}; }",
            "PARAMETER in m: p",
            "FIELD in m: this.f = fun (q) {}",
            "PARAMETER in m: q",
            "VARIABLE in -: var v = 1;"),
        definitions.stream().map(definition -> describe(definition, source)).toList());
    assertEquals("q", definitions.get(3).function().parameters().get(0).name().text());
  }

  private static String describe(Definition definition, String source) {
    String container = definition.container() == null ? "-" : definition.container().name().text();
    return definition.kind() + " in " + container + ": " + definition.extent().textIn(source);
  }

  @Test
  void aUseSaysWhetherItReadsOrWrites() {
    assertEquals(
        "WRITE READ UPDATE READ",
        indexOf("a = a; a += 1; a[0] = 1;").usesOf(new Symbol.Global("a")).stream()
            .map(use -> use.access().name())
            .collect(joining(" ")));
  }

  @Test
  void aCursorFindsANameFromEitherEnd() {
    SymbolIndex index = indexOf(" ab  + c;");
    assertNull(index.occurrenceAt(0));
    assertEquals("ab", index.occurrenceAt(1).name().text());
    assertEquals("ab", index.occurrenceAt(3).name().text());
    assertNull(index.occurrenceAt(4));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      fun f(p) { var a; { var b; } | var c; } var g; => a f g p
      fun f(p) {}| => f
      { fun f() { | } } => f
      { var a = | } => ''
      fun f(p) { var a = 1; print p.| => a f p
      fun f(p) {~  var a = 1~  |~fun g(q) {} => a f g p
      for (var x in xs) print | => x
      class A { m(p) { this.f = 1; | } n(q) {} } => A p
      """)
  void theVariablesInScopeAreKnownEvenInBrokenCode(String source, String names) {
    var visible = new TreeSet<>(indexOf(source).visibleAt(source.indexOf('|')).keySet());
    assertEquals(names, String.join(" ", visible));
  }

  @Test
  void anInnerVariableShadowsAnyOuterOne() {
    String source = "fun f(a) { | } var a;";
    assertEquals(
        Definition.Kind.PARAMETER, indexOf(source).visibleAt(source.indexOf('|')).get("a").kind());
  }
}
