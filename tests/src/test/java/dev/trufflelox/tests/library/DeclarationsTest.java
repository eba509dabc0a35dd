package dev.trufflelox.tests.library;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.syntax.catalogue.Catalogue;
import dev.trufflelox.syntax.catalogue.CatalogueEntry;
import dev.trufflelox.syntax.catalogue.Declaration;
import dev.trufflelox.syntax.catalogue.Parameter;
import dev.trufflelox.tests.support.CapturedContext;
import dev.trufflelox.tests.support.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What must hold for every builtin that is declared. */
class DeclarationsTest {
  private static final Pattern TABLE_ROW = Pattern.compile("\\| `[^`]+` \\| [^\\[]*\\. \\|");
  private static final List<Declaration> DECLARATIONS =
      Catalogue.all().stream().map(CatalogueEntry::declaration).toList();

  @Test
  void theManualListsExactlyTheDeclarations() {
    assertEquals(
        DECLARATIONS.stream()
            .map(builtin -> "| `" + builtin.signature() + "` | " + builtin.description() + " |")
            .toList(),
        Project.manual("library.md").lines().filter(TABLE_ROW.asMatchPredicate()).toList());
  }

  /** A builtin's classes are loaded by its first call, so only a call gets them into the cache. */
  @Test
  void theStartUpCacheIsTrainedOnEveryBuiltin() throws IOException {
    String training =
        Files.readString(Project.ROOT.resolve("launcher/src/dist/share/training/builtins.lox"));
    for (Declaration builtin : DECLARATIONS) {
      String receiver = builtin.owner() == null ? "" : builtin.owner() + ".";
      String use = receiver + builtin.name() + (builtin.isProperty() ? "" : "(");
      assertTrue(Pattern.compile("(?<![\\w.])" + Pattern.quote(use)).matcher(training).find(), use);
    }
  }

  @Test
  void strictModeHasOnlyClock() {
    try (var lox = new CapturedContext(CapturedContext.builder().option("lox.Strict", "true"))) {
      assertEquals("true", lox.run("print clock() > 0;"));
      assertEquals("Only instances have properties.", lox.errorOf("\"a\".length;"));
      assertEquals("Undefined variable 'Error'.", lox.errorOf("Error;"));
      assertEquals("Undefined variable 'exit'.", lox.errorOf("exit;"));
    }
  }

  /** Every combination of awkward arguments gives a value or a Lox error that fits the builtin. */
  @Test
  void noArgumentsLetAJavaExceptionThrough() {
    try (var lox =
        new CapturedContext(CapturedContext.builder().in(InputStream.nullInputStream()))) {
      lox.run(
          """
          class A {}
          fun tryAll(make, arity, foreign, given, messages) {
            if (given.length == arity) {
              var f = make();
              try {
                if (arity == 0) f();
                if (arity == 1) f(given[0]);
                if (arity == 2) f(given[0], given[1]);
                if (arity == 3) f(given[0], given[1], given[2]);
              } catch (error) {
                messages[error.message] = true;
              }
              return messages;
            }
            var values = [nil, true, 0, 1, -1, 0.5, 0 / 0, 1 / 0, 4e9, "", "a😀", [], [nil], [:]];
            for (var other in [A, A(), max, foreign]) values.push(other);
            for (var value in values) {
              given.push(value);
              tryAll(make, arity, foreign, given, messages);
              given.pop();
            }
            return messages;
          }
          """);
      for (Declaration builtin : DECLARATIONS) {
        if (builtin.isProperty() || Set.of("exit", "assert").contains(builtin.name())) {
          continue;
        }
        for (String receiver : receiversOf(builtin)) {
          String messages =
              """
              (fun (foreign) {
                return tryAll(fun () { return %s%s; }, %d, foreign, [], [:]).keys().join('\\n');
              })"""
                  .formatted(receiver, builtin.name(), builtin.maxArity());
          String expected =
              "("
                  + builtin.name()
                  + "|max)\\(\\) (expects|can't order|would give) .*|(Map key|Set element) can't be NaN\\."
                  + "|Can('t| only) iterate over .*|Can't (read|write|use Java class) .*"
                  + "|Expected 0 arguments .*";
          for (String message :
              lox.valueOf(messages).execute(new Object()).asString().lines().toList()) {
            assertTrue(message.matches(expected), builtin.signature() + ": " + message);
          }
        }
      }
    }
  }

  /** The types in the catalogue are those that the nodes ask for. */
  @Test
  void aParameterRefusesNilExactlyIfItHasAType() {
    Map<String, String> samples =
        Map.of("number", "1", "string", "\"a\"", "instance", "Error(1)", "class", "Error");
    try (var lox = new CapturedContext()) {
      for (Declaration builtin : DECLARATIONS) {
        List<Parameter> parameters = builtin.parameters();
        for (int wrong = 0; wrong < parameters.size(); wrong++) {
          List<String> arguments = new ArrayList<>();
          for (Parameter parameter : parameters) {
            arguments.add(parameter.type() == null ? "max" : samples.get(parameter.type()));
          }
          arguments.set(wrong, "nil");
          String receiver = receiversOf(builtin).get(receiversOf(builtin).size() - 1);
          String call = receiver + builtin.name() + "(" + String.join(", ", arguments) + ")";
          String message = lox.run("try { " + call + "; } catch (error) { print error.message; }");
          // The first argument of List must be a number only when there is a second.
          boolean isLength = builtin.name().equals("List") && wrong == 0;
          assertEquals(
              parameters.get(wrong).type() != null || isLength,
              message.matches(builtin.name() + "\\(\\) expects an? (?!function).* but got nil\\."),
              call + ": " + message);
        }
      }
    }
  }

  private static List<String> receiversOf(Declaration builtin) {
    if (builtin.owner() == null) {
      return List.of("");
    }
    return switch (builtin.owner()) {
      case "list" -> List.of("[].", "[2, 1].", "[\"a\", 1].");
      case "map" -> List.of("[1: 2].");
      case "set" -> List.of("Set([1]).");
      case "heap" -> List.of("Heap().", "Heap(max).");
      default -> List.of("\"\".", "\"a😀b\".");
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          max(1, [])                | max() expects a number but got an empty list.
          fixed("1", nil)           | fixed() expects a number but got a string.
          fixed(1, nil)             | fixed() expects an integer from 0 to 100 but got nil.
          "a".replace("a", true)    | replace() expects a string but got true.
          setField(Error(1), Error, 1) | setField() expects a string but got a class.
          num(Error(1))             | num() expects a string but got an instance.
          [].sort(nil)              | sort() expects a function of two arguments but got nil.
          abs(nil)                  | abs() expects a number but got nil.
          "ab".slice(1, 3)          | slice() expects an integer from 1 to 2 but got 3.
          [1].insert(0.5, 1)        | insert() expects an integer from 0 to 1 but got 0.5.
          [].removeAt(0)            | removeAt() expects a list with an element but got an empty list.
          [].map(1)                 | map() expects a function of one argument but got 1.
          [].reduce(abs, 0)         | reduce() expects a function of two arguments but got a function.
          [1, 2].sort(isInstance)   | isInstance() expects a class but got 2.
          [1, 2].sort(fixed)        | sort() expects its function to return a number but got a string.
          [1, "a"].sort()           | sort() expects only numbers, only strings, or a function to compare with but got a string.
          [1, 0 / 0].sort()         | sort() expects only numbers, only strings, or a function to compare with but got NaN.
          [].sort(max, 1)           | Expected 0 to 1 arguments but got 2.
          chr(55296)                | chr() expects a code point that is not a surrogate but got 55296.
          ord("")                   | ord() expects a single character but got an empty string.
          fields([:])               | fields() expects an instance but got a map.
          exit(256)                 | exit() expects an integer from 0 to 255 but got 256.
          List(1e9, 0)              | List() expects an integer from 0 to 500000000 but got 1000000000.
          "ab".repeat(3e8)          | A string can't be longer than 500000000 characters.
          List(1e5, "a".repeat(1e5)).join("")           | A string can't be longer than 500000000 characters.
          "a".repeat(1e5).replace("a", "b".repeat(1e5)) | A string can't be longer than 500000000 characters.
          """)
  void anErrorSaysWhatWasExpected(String call, String message) {
    try (var lox = new CapturedContext()) {
      assertEquals(message, lox.errorOf(call + ";"));
    }
  }
}
