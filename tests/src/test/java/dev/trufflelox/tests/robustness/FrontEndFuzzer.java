package dev.trufflelox.tests.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trufflelox.analysis.Analysis;
import dev.trufflelox.resolve.FunctionScope;
import dev.trufflelox.resolve.Resolution;
import dev.trufflelox.resolve.Resolver;
import dev.trufflelox.resolve.Variable;
import dev.trufflelox.syntax.CompileError;
import dev.trufflelox.syntax.Expr;
import dev.trufflelox.syntax.FunctionDefinition;
import dev.trufflelox.syntax.Name;
import dev.trufflelox.syntax.ParseOptions;
import dev.trufflelox.syntax.Parser;
import dev.trufflelox.syntax.Program;
import dev.trufflelox.syntax.Span;
import dev.trufflelox.syntax.Stmt;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A Jazzer target for the scanner, the parser and the resolver. For any bytes they must not throw,
 * and what they return must hold together. To run it from the project's root, after {@code mvn
 * verify}:
 *
 * <pre>
 * for a in jazzer jazzer-api; do
 *   mvn -q -N dependency:copy -Dartifact=com.code-intelligence:$a:0.30.0 -DoutputDirectory=target/fuzz
 * done
 * mkdir -p target/fuzz/corpus
 * java -Xss64m -cp 'target/fuzz/*:syntax/target/classes:tests/target/test-classes' \
 *   com.code_intelligence.jazzer.Jazzer \
 *   --target_class=dev.trufflelox.tests.robustness.FrontEndFuzzer \
 *   -max_total_time=600 -max_len=1000 target/fuzz/corpus tests/src/test/lox
 * </pre>
 */
public final class FrontEndFuzzer {
  /** Asking a class for these each time would be most of the work. */
  private static final Map<Class<?>, RecordComponent[]> COMPONENTS = new ConcurrentHashMap<>();

  private final String source;
  private final Resolution resolution;

  private FrontEndFuzzer(Analysis analysis) {
    this.source = analysis.program().source();
    this.resolution = analysis.resolution();
  }

  public static void fuzzerTestOneInput(byte[] input) throws ReflectiveOperationException {
    String source = new String(input, UTF_8);
    Program book = parseAndCheck(source, ParseOptions.STRICT);
    Program full = parseAndCheck(source, ParseOptions.DEFAULT);
    Program interactive = parseAndCheck(source, new ParseOptions(false, true));
    boolean mayJump = source.contains("break") || source.contains("continue");
    check(!book.errors().isEmpty() || mayJump || book.equals(full), "a book program changed");
    check(!full.errors().isEmpty() || full.equals(interactive), "the REPL reads it differently");
  }

  private static Program parseAndCheck(String source, ParseOptions options)
      throws ReflectiveOperationException {
    Program program = Parser.parse(source, options);
    Analysis analysis = Analysis.of(source, options);
    check(analysis.errors().equals(Resolver.resolve(program).errors()), "tools see other errors");
    FrontEndFuzzer checker = new FrontEndFuzzer(analysis);
    for (CompileError error : analysis.errors()) {
      checker.checkError(error, program.span());
    }
    // Even the tree of a broken source must hold together.
    checker.checkNode(analysis.program().statements(), program.span(), checker.resolution.script());
    return program;
  }

  private void checkError(CompileError error, Span whole) {
    checkInside(error.span(), whole);
    int line = 1;
    for (int i = source.indexOf('\n');
        i >= 0 && i < error.span().end();
        i = source.indexOf('\n', i + 1)) {
      line++;
    }
    check(error.line() == line, "an error is on the wrong line");
  }

  private void checkNode(Object node, Span parent, FunctionScope function)
      throws ReflectiveOperationException {
    if (node instanceof List<?> list) {
      for (Object element : list) {
        checkNode(element, parent, function);
      }
    } else if (node instanceof Span span) {
      checkInside(span, parent);
    } else if (node instanceof Name name) {
      checkName(name, parent, function);
    } else if (node instanceof FunctionDefinition definition) {
      FunctionScope inner = resolution.function(definition);
      for (Variable capture : inner.captures()) {
        checkReachable(capture, function);
      }
      checkInside(definition.span(), parent);
      checkNode(List.of(definition.parameters(), definition.body()), definition.span(), inner);
    } else if (node instanceof Record record) {
      Span span = node instanceof Expr e ? e.span() : node instanceof Stmt s ? s.span() : parent;
      checkInside(span, parent);
      for (RecordComponent component :
          COMPONENTS.computeIfAbsent(record.getClass(), Class::getRecordComponents)) {
        checkNode(component.getAccessor().invoke(record), span, function);
      }
    }
  }

  private void checkName(Name name, Span parent, FunctionScope function) {
    checkInside(name.span(), parent);
    String spelling = source.substring(name.span().start(), name.span().end());
    check(name.isMissing() || spelling.equals(name.text()), "a name's span covers other text");
    Variable variable = resolution.variable(name);
    if (variable != null) {
      check(variable.name().equals(name.text()), "a name is bound to another's variable");
      checkReachable(variable, function);
    }
  }

  private static void checkReachable(Variable variable, FunctionScope function) {
    boolean own = variable.owner() == function;
    boolean captured = variable.isCaptured() && function.captureIndex(variable) >= 0;
    check(own != captured, "a variable is not either the function's own or its capture");
  }

  private static void checkInside(Span inner, Span outer) {
    check(
        outer.start() <= inner.start() && inner.length() >= 0 && inner.end() <= outer.end(),
        "a span sticks out of its parent");
  }

  private static void check(boolean holds, String problem) {
    if (!holds) {
      throw new AssertionError(problem);
    }
  }
}
