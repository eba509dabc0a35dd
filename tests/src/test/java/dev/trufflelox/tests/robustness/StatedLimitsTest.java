package dev.trufflelox.tests.robustness;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.trufflelox.syntax.Limits;
import dev.trufflelox.tests.support.CapturedContext;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs that are very deep, very long or very wide. The time-out only guards against a hang. */
@Timeout(120)
class StatedLimitsTest {
  private static final long ORDINARY_STACK = 1 << 20;
  private static final long STACK_FOR_DEEP_NESTING = 8 << 20;
  private static final long LARGE_STACK = 256 << 20;
  private static final int CHAIN = 10_000;
  private static final int MILLION = 1_000_000;

  /** A program that prints 1 however deeply it nests. */
  record Nest(String before, String open, String core, String close, String after) {
    String at(int depth) {
      return before + open.repeat(depth) + core + close.repeat(depth) + after;
    }

    @Override
    public String toString() {
      return at(2);
    }
  }

  static List<Nest> nests() {
    return List.of(
        new Nest("print ", "(", "1", ")", ";"),
        new Nest("print ", "1 * (", "1", ")", ";"),
        new Nest("print ", "-", "1", "", ";"),
        new Nest("var a; print ", "a = ", "1", "", ";"),
        new Nest("fun f(a) { return a; } print ", "f(", "1", ")", ";"),
        new Nest("print ", "[", "1", "][0]", ";"),
        new Nest("print ", "'${", "1", "}'", ";"),
        new Nest("{ var a = 1; print ", "(fun () { return ", "a", "; })()", "; }"),
        new Nest("", "{ var a = 1; ", "print a;", "}", ""),
        new Nest("", "if (true) {", "print 1;", "}", ""),
        new Nest("", "for (var a in [1]) {", "print a;", "}", ""),
        new Nest("", "try {", "print 1;", "} finally {}", ""),
        new Nest("", "fun f() {", "print 1;", "} f();", ""),
        new Nest("", "class A { init() {", "print 1;", "} } A();", ""));
  }

  @ParameterizedTest
  @MethodSource("nests")
  void nestingAThousandDeepWorks(Nest nest) throws Exception {
    assertEquals(List.of("1"), run(nest.at(1_000), STACK_FOR_DEEP_NESTING));
  }

  @ParameterizedTest
  @MethodSource("nests")
  void nestingAMillionDeepIsOneError(Nest nest) throws Exception {
    List<String> lines = run(nest.at(MILLION), LARGE_STACK);
    assertEquals(1, lines.size());
    assertTrue(
        lines.get(0).endsWith("Can't nest more than " + Limits.MAX_NESTING + " levels deep."),
        lines.get(0));
  }

  @ParameterizedTest
  @MethodSource("nests")
  void onAnOrdinaryStackNestingWorksOrIsOneError(Nest nest) throws Exception {
    for (int depth : new int[] {100, 500, 1_000, 1_900, 3_900}) {
      String outcome = String.join("\n", run(nest.at(depth), ORDINARY_STACK));
      assertTrue(outcome.matches("1|Stack overflow\\.|.*(levels deep|thread's stack)\\."), outcome);
    }
  }

  static Stream<Arguments> largePrograms() {
    String chainable =
        "class A { init() { this.a = this; this.n = 0; } m() { this.n += 1; return this; } } ";
    return Stream.of(
        argumentSet("sum", "print 0" + " + 1".repeat(CHAIN) + ";", "10000"),
        argumentSet(
            "concatenation", "print (\"\"" + " + \"a\"".repeat(CHAIN) + ").length;", "10000"),
        argumentSet("or", "print " + "nil or ".repeat(CHAIN) + "1;", "1"),
        argumentSet("and", "print " + "1 and ".repeat(CHAIN) + "nil and missing;", "nil"),
        argumentSet(
            "calls",
            "var n = 0; fun f() { n += 1; return f; } f" + "()".repeat(CHAIN) + "; print n;",
            "10000"),
        argumentSet("methods", chainable + "print A()" + ".m()".repeat(CHAIN) + ".n;", "10000"),
        argumentSet("properties", chainable + "print A()" + ".a".repeat(CHAIN) + ".n += 1;", "1"),
        argumentSet("indexes", "print \"a\"" + "[0]".repeat(CHAIN) + ";", "a"),
        argumentSet(
            "else if",
            "var n = 9999; " + numbered(CHAIN, "if (n == #) print #; else ") + "{}",
            "9999"),
        argumentSet(
            "conditionals",
            "var n = 9999; print " + numbered(CHAIN, "n == # ? # : ") + "nil;",
            "9999"),
        argumentSet("interpolations", "print '" + "${1}".repeat(CHAIN) + "'.length;", "10000"),
        argumentSet("list", "print [" + numbered(100_000, "#,") + "][99999];", "99999"),
        argumentSet("map", "print [" + numbered(CHAIN, "\"k#\": #,") + "][\"k9999\"];", "9999"),
        argumentSet(
            "lines",
            "var n = 0;\n" + numbered(25_000, "fun f#() { n += #; }\nf#();\n") + "print n;",
            "312487500"),
        argumentSet(
            "locals",
            "fun f() {"
                + numbered(5_000, "var v# = #;")
                + "return "
                + numbered(5_000, "v# + ")
                + "0; } print f();",
            "12497500"),
        argumentSet(
            "captures",
            "{"
                + numbered(5_000, "var v# = #;")
                + "fun f() {"
                + numbered(5_000, "v# += 1;")
                + "} f(); print v4999; }",
            "5000"),
        argumentSet(
            "parameters",
            "fun f("
                + numbered(254, "p#, ")
                + "last) { return p253 + last; } print f("
                + numbered(254, "#, ")
                + "1);",
            "254"),
        argumentSet(
            "fields",
            "class A { init() {" + numbered(5_000, "this.f# = #;") + "} } print A().f4999;",
            "4999"),
        argumentSet(
            "inheritance",
            "class A { m() { return 1; } } for (var i = 0; i < 10000; i += 1) { class B < A {} A = B; } print A().m();",
            "1"));
  }

  @ParameterizedTest
  @MethodSource("largePrograms")
  void runsOnAnOrdinaryStack(String program, String output) throws Exception {
    assertEquals(List.of(output), run(program, ORDINARY_STACK));
  }

  static Stream<Arguments> largeValues() {
    return Stream.of(
        argumentSet("nested lists", "[]", "[v]", "[".repeat(MILLION) + "[]" + "]".repeat(MILLION)),
        argumentSet(
            "nested maps", "0", "[1: v]", "[1: ".repeat(MILLION) + "0" + "]".repeat(MILLION)),
        argumentSet("appends", "\"é\"", "v + \"a\"", "é" + "a".repeat(MILLION)),
        argumentSet("prepends", "\"é\"", "\"a\" + v", "a".repeat(MILLION) + "é"),
        argumentSet("both ends", "\"\"", "'(${v})'", "(".repeat(MILLION) + ")".repeat(MILLION)));
  }

  @ParameterizedTest
  @MethodSource("largeValues")
  void aValueBuiltInAMillionStepsPrints(String first, String next, String output) throws Exception {
    String program =
        "var v = %s; for (var i = 0; i < %d; i += 1) v = %s; print v;"
            .formatted(first, MILLION, next);
    assertTrue(run(program, ORDINARY_STACK).equals(List.of(output)), "prints something else");
  }

  @Test
  void endlessRecursionIsAnErrorOnAnyStack() throws Exception {
    String program = "fun f() { f(); } try { f(); } catch (e) { print e.message; } f();";
    for (long stackSize : new long[] {ORDINARY_STACK, LARGE_STACK}) {
      assertEquals(List.of("Stack overflow.", "Stack overflow."), run(program, stackSize));
    }
  }

  @Test
  void aStringPastTheLimitIsAnError() throws Exception {
    assertEquals(
        List.of("A string can't be longer than " + Limits.MAX_STRING_LENGTH + " characters."),
        run("var s = \"ab\"; while (true) s += s;", ORDINARY_STACK));
  }

  private static String numbered(int count, String pattern) {
    return IntStream.range(0, count).mapToObj(i -> pattern.replace("#", "" + i)).collect(joining());
  }

  private static List<String> run(String program, long stackSize) throws Exception {
    Context.Builder context = Context.newBuilder("lox").logHandler(OutputStream.nullOutputStream());
    FutureTask<List<String>> task =
        new FutureTask<>(() -> CapturedContext.linesOf(Source.create("lox", program), context));
    Thread thread = new Thread(null, task, "lox", stackSize);
    thread.setDaemon(true);
    thread.start();
    return task.get();
  }
}
