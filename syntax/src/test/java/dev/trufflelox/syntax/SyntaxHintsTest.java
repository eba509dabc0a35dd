package dev.trufflelox.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users of other languages type, and what they are told. {@code ¶} is a line break. */
class SyntaxHintsTest {
  /** Each row has a source and, after {@code §}, a part of its first error's hint. */
  private static final String HABITS =
      """
      for (var i = 0; i < 3; i++) {} § i += 1
      ++i; § i += 1
      while (n > 0) { n--; } § i -= 1
      let x = 1; § 'var'
      for (let i = 0; i < 3; i += 1) {} § 'var'
      const name = "a"; § 'var'
      const [a, b] = pair; § var (a, b)
      def add(a, b):¶    return a + b § 'fun'
      function add(a, b) {¶  return a + b;¶} § 'fun'
      xs.map(function (x) { return x; }); § fun (a, b)
      xs.map(x => x * 2); § fun (a, b)
      var f = () => 1; § fun (a, b)
      xs.sort(lambda a: a); § fun (a, b)
      if (a) {} elif (c) {} § else if
      if (a) {}¶elif (c)¶{} § else if
      if x > 1:¶    print(x) § parentheses
      if (x > 1):¶  print x; § braces
      while True:¶  pass § while (x > 0)
      if (a && b) print 1; § 'and' for '&&'
      if (a || b) print 1; § 'or' for '||'
      print a & 1; § bitAnd
      x |= 1; § bitOr
      print a ^ 1; § bitXor
      print ~a; § bitNot
      print 1 << 3; § shiftLeft
      x >>= 1; § shiftRight
      var p = new Point(1, 2); § no 'new'
      throw new Error("x"); § throw Error(
      raise Error("x"); § throw Error(
      class A {¶  static make() {}¶} § class make(x)
      class A { def area(self): } § without a keyword
      class A { fun m() {} } § without a keyword
      class A { get area() {} } § area {
      class A { set area(a) {} } § no setters
      class A { count = 1; } § 'init'
      class A { m() {}, n() {} } § between methods
      class A { init {} } § init()
      class A { m() {}¶class B {} § may lack its '}'
      class B(A):¶  pass § Square < Shape
      super(x); § super.init(x)
      class B extends A {} § Square < Shape
      print "say \\"hi\\""; § single quotes
      print "a\\""; § single quotes
      print 'it's'; § need no escape
      print `a ${b}`; § ${n}
      print f"a {b}"; § ${n}
      \"""doc\""" § triple quotes
      print 1; # let me see § '//'
      var x = 1 + \\¶ 2; § no backslash
      if (a === b) print 1; § '=='
      print 2 ** 3; § pow(a, b)
      for x in xs:¶  print(x) § for (var x in xs)
      for (x in xs) {} § for (var x in xs)
      for (const x of xs) {} § for (var x in xs)
      for k, v in m.items(): § entries()
      var m = {"a": 1}; § ["key": value]
      {"a": 1} § ["key": value]
      if (not done) print 1; § '!'
      if (x is nil) print 1; § 'is not'
      if (x not in xs) print 1; § contains(x)
      print typeof x; § type(v)
      try {} except (e) {} § catch (e)
      try {} catch {} § catch (e)
      var y = a if c else b; § ? a : b
      var ys = [x * 2 for x in xs]; § xs.map
      print xs[1:3]; § slice
      print xs[:3]; § slice
      print grid[x, y]; § grid[(x, y)]
      return a, b; § return (a, b)
      a, b = b, a; § var (a, b)
      (a, b) = (b, a); § swap
      var a = 1, b = 2; § one variable
      print "a", b; § one value
      print(); § empty line
      var t = (1,); § two elements
      print .5; § 0.5
      from math import sqrt § as name
      export fun f() {} § no 'export'
      global count; § no declaration
      switch (x) {} § no 'switch'
      do {} while (b); § no 'do'
      print a ?? b; § a or b
      print a?.b; § a and a.b
      fun f(*args) {} § a list
      fun f(a: int) {} § annotations
      var class = 1; § reserved
      del m["a"]; § remove(key)
      assert x > 1; § assert(condition)
      var half = n // 2;¶print half; § floor(a / b)
      var a = 1 // the first¶print a; § on line 1 has none
      print "a\\n" + ; § Write '\\n'
      """;

  private static final Pattern ADDITION =
      Pattern.compile(
          "[-+]=|\\[|\\$\\{|\\?|single quotes|(?<!super)\\.\\w+\\(|\\b(fun|var) \\(|\\bin xs|break"
              + "|(bit|shift)[A-Z]|(pow|floor|range|type|assert|Error|catch) ?\\(|import|tuple");

  static Stream<Arguments> habits() {
    return HABITS.lines().map(row -> Arguments.of((Object[]) row.split(" § ", -1)));
  }

  private static List<String> hints(String source, ParseOptions options) {
    return Parser.parse(source.replace('¶', '\n'), options).errors().stream()
        .map(error -> Objects.toString(error.hint(), ""))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("habits")
  void theFirstErrorGivesTheLoxWayAndStrictModeAdvisesNoAddition(String source, String advice) {
    String hint = hints(source, ParseOptions.DEFAULT).get(0);
    assertTrue(hint.contains(advice), hint);
    for (String strictHint : hints(source, ParseOptions.STRICT)) {
      assertFalse(ADDITION.matcher(strictHint).find(), strictHint);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"i += 1;", "print (a, b);", "print 0xF;", "class A { g {} }", "a[0];"})
  void strictModeSaysThatItRefusedAnAddition(String source) {
    assertEquals(CharacterHints.REFUSED_ADDITION, hints(source, ParseOptions.STRICT).get(0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "print 1 +;",
        "a b;",
        "f(1 2);",
        "print \"let x\" y;",
        "for (;{};) {}",
        "print \"C:\\new\" +;"
      })
  void otherErrorsGetNoGuess(String source) {
    assertEquals("", String.join("", hints(source, ParseOptions.DEFAULT)));
  }

  @Test
  void oneMistakeGetsOneHint() {
    assertEquals(
        List.of("Lox writes 'and' for '&&'.", "", ""), hints("a &&¶b;", ParseOptions.DEFAULT));
  }

  @Test
  void aRuntimeErrorIsToldOfARawEscapeOnItsLineOrInASplit() {
    String source = "print \"a\\tb\";\nprint 1;";
    assertEquals(
        "On line 1, \"\\t\" is a backslash and a letter: double quotes have no escapes. Write '\\t'.",
        RawStrings.hintAt(source, 0, false));
    assertNull(RawStrings.hintAt(source, source.length() - 2, false));

    String splitting = "var rows = text.split(\"\\n\");\nprint rows[1];";
    String hint = RawStrings.hintAt(splitting, splitting.length() - 2, false);
    assertTrue(String.valueOf(hint).startsWith("On line 1,"), hint);
  }
}
