package dev.trufflelox.tests.embedding;

import static org.graalvm.polyglot.tck.TypeDescriptor.ANY;
import static org.graalvm.polyglot.tck.TypeDescriptor.ARRAY;
import static org.graalvm.polyglot.tck.TypeDescriptor.BOOLEAN;
import static org.graalvm.polyglot.tck.TypeDescriptor.EXECUTABLE;
import static org.graalvm.polyglot.tck.TypeDescriptor.HASH;
import static org.graalvm.polyglot.tck.TypeDescriptor.INSTANTIABLE;
import static org.graalvm.polyglot.tck.TypeDescriptor.ITERABLE;
import static org.graalvm.polyglot.tck.TypeDescriptor.META_OBJECT;
import static org.graalvm.polyglot.tck.TypeDescriptor.NULL;
import static org.graalvm.polyglot.tck.TypeDescriptor.NUMBER;
import static org.graalvm.polyglot.tck.TypeDescriptor.OBJECT;
import static org.graalvm.polyglot.tck.TypeDescriptor.STRING;
import static org.graalvm.polyglot.tck.TypeDescriptor.intersection;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.tck.InlineSnippet;
import org.graalvm.polyglot.tck.LanguageProvider;
import org.graalvm.polyglot.tck.ResultVerifier;
import org.graalvm.polyglot.tck.Snippet;
import org.graalvm.polyglot.tck.TypeDescriptor;

/**
 * Describes Lox to Truffle's compatibility kit, which crosses these snippets with Java's values.
 */
public final class TckProvider implements LanguageProvider {
  @Override
  public String getId() {
    return "lox";
  }

  @Override
  public Value createIdentityFunction(Context context) {
    return context.eval("lox", "fun (a) { return a; };");
  }

  @Override
  public Snippet createIdentityFunctionSnippet(Context context) {
    return Snippet.newBuilder("identity", createIdentityFunction(context), ANY)
        .parameterTypes(ANY)
        .resultVerifier(
            refusingInexactNumbers(ResultVerifier.getIdentityFunctionDefaultResultVerifier()))
        .build();
  }

  @Override
  public List<Snippet> createValueConstructors(Context context) {
    return List.of(
        snippet(context, "return nil;", NULL),
        snippet(context, "return true;", BOOLEAN),
        snippet(context, "return 1;", NUMBER),
        snippet(context, "return 0.1;", NUMBER),
        snippet(context, "return \"a\" + \"b\";", STRING),
        snippet(context, "return [1, 2];", intersection(ARRAY, ITERABLE)),
        snippet(context, "return [1: 2];", intersection(HASH, ITERABLE, OBJECT)),
        snippet(context, "return fun () {};", EXECUTABLE),
        snippet(
            context, "class A {} return A;", intersection(EXECUTABLE, INSTANTIABLE, META_OBJECT)),
        snippet(context, "return Error(\"e\");", OBJECT));
  }

  @Override
  public List<Snippet> createExpressions(Context context) {
    List<Snippet> snippets = new ArrayList<>();
    for (String operator : List.of("+", "-", "*", "/", "%")) {
      snippets.add(snippet(context, "return a " + operator + " b;", NUMBER, NUMBER, NUMBER));
    }
    for (String operator : List.of("<", "<=", ">", ">=")) {
      snippets.add(snippet(context, "return a " + operator + " b;", BOOLEAN, NUMBER, NUMBER));
    }
    snippets.add(snippet(context, "return a + b;", STRING, STRING, STRING));
    snippets.add(snippet(context, "return a == b;", BOOLEAN, ANY, ANY));
    snippets.add(snippet(context, "return a or b;", ANY, ANY, ANY));
    snippets.add(snippet(context, "return -a;", NUMBER, NUMBER));
    snippets.add(snippet(context, "return !a;", BOOLEAN, ANY));
    snippets.add(snippet(context, "return str(a);", STRING, ANY));
    return snippets;
  }

  @Override
  public List<Snippet> createStatements(Context context) {
    return List.of(
        snippet(context, "if (a) return true; else return false;", BOOLEAN, ANY),
        snippet(context, "while (a) break;", NULL, ANY),
        snippet(
            context,
            "for (var x in a) break;",
            NULL,
            TypeDescriptor.union(ITERABLE, TypeDescriptor.ITERATOR, ARRAY, HASH, STRING)),
        snippet(context, "try { throw a; } catch (e) { return e; }", ANY, ANY));
  }

  @Override
  public List<Snippet> createScripts(Context context) {
    return List.of(script(context));
  }

  private static Snippet script(Context context) {
    String body = "var xs = [3, 1, 2];\nxs.sort();\nreturn xs[0];";
    return Snippet.newBuilder("sort", context.eval("lox", "fun () {\n" + body + "};"), NUMBER)
        .resultVerifier(run -> assertEquals(1, run.getResult().asInt()))
        .build();
  }

  @Override
  public List<InlineSnippet> createInlineScripts(Context context) {
    return List.of(
        InlineSnippet.newBuilder(script(context), "xs.length")
            .locationPredicate(section -> section.getStartLine() > 2)
            .resultVerifier(run -> assertEquals(3, run.getResult().asInt()))
            .build());
  }

  @Override
  public List<Source> createInvalidSyntaxScripts(Context context) {
    return Stream.of("var 1;", "return 1;", "\"open")
        .map(code -> Source.create("lox", code))
        .toList();
  }

  /** A function of none, one or two parameters, named a and b. */
  private static Snippet snippet(
      Context context, String body, TypeDescriptor result, TypeDescriptor... parameters) {
    String names = String.join(", ", List.of("a", "b").subList(0, parameters.length));
    return Snippet.newBuilder(
            body, context.eval("lox", "fun (" + names + ") {" + body + "};"), result)
        .parameterTypes(parameters)
        .resultVerifier(
            refusingInexactNumbers(ResultVerifier.getDefaultResultVerifier(), parameters))
        .build();
  }

  /** The kit's NUMBER includes those that no double holds, which Lox must refuse. */
  private static ResultVerifier refusingInexactNumbers(
      ResultVerifier otherwise, TypeDescriptor... types) {
    return run -> {
      List<? extends Value> given = run.getParameters();
      boolean isWellTyped =
          IntStream.range(0, types.length)
              .allMatch(i -> types[i].isAssignable(TypeDescriptor.forValue(given.get(i))));
      boolean isRefused =
          run.getException() != null
              && run.getException().getMessage().startsWith("No Lox number holds");
      assertTrue(isRefused || given.stream().allMatch(p -> !p.isNumber() || p.fitsInDouble()));
      if (!(isWellTyped && isRefused)) {
        otherwise.accept(run);
      }
    };
  }
}
