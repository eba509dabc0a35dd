package dev.trufflelox.tests.modules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.trufflelox.syntax.catalogue.Declaration;
import dev.trufflelox.syntax.catalogue.MatchMember;
import dev.trufflelox.syntax.catalogue.ModuleEntry;
import dev.trufflelox.syntax.catalogue.ModuleFunction;
import dev.trufflelox.syntax.catalogue.RegexMember;
import dev.trufflelox.tests.support.CapturedContext;
import dev.trufflelox.tests.support.Project;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The standard modules under an embedder's permissions, engine and interrupts. */
@Timeout(120)
class EmbeddedModulesTest {
  private static final String IMPORTS =
      """
      import "lox:csv" as csv;
      import "lox:files" as files;
      import "lox:json" as json;
      import "lox:regex" as regex;
      import "lox:system" as system;
      """;

  private static CapturedContext withImports(Context.Builder builder) {
    var lox = new CapturedContext(builder);
    lox.run(IMPORTS);
    return lox;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "read('f')",
        "lines('f')",
        "write('f', '')",
        "append('f', '')",
        "exists('f')",
        "isFolder('f')",
        "list('f')",
        "makeFolder('f')",
        "rename('g', 'f')",
        "remove('f')"
      })
  void aRefusedFileNamesTheSetting(String call) {
    try (var lox = withImports(CapturedContext.builder())) {
      String message = lox.errorOf("files." + call + ";");
      assertTrue(
          message.endsWith(
              "'f': the host program does not allow access to it. Its setting is allowIO."),
          message);
    }
  }

  @Test
  void theEnvironmentIsTheEmbedders() {
    try (var lox = withImports(CapturedContext.builder())) {
      assertEquals(
          "Can't read the variable 'PATH': the host program does not allow access to the environment. Its setting is allowEnvironmentAccess.",
          lox.errorOf("system.env('PATH');"));
    }
    try (var lox = withImports(CapturedContext.builder().environment("MODE", "é"))) {
      assertEquals("[\"é\", nil]", lox.run("print ['MODE', 'PATH'].map(system.env);"));
    }
  }

  @Test
  void contextsShareAnEngine() {
    Source program =
        Source.create(
            "lox",
            IMPORTS
                + """
                var rows = json.parse(json.stringify(csv.records('k\\na1')));
                print regex.compile("\\d").replace(rows[0]["k"], fun (m) { return m.text + "!"; });
                """);
    try (Engine engine = Engine.create("lox")) {
      // Enough of them that a later one is the first to need the automaton.
      for (int i = 0; i < 12; i++) {
        assertEquals(
            List.of("a1!"),
            CapturedContext.linesOf(program, Context.newBuilder("lox").engine(engine)));
      }
    }
  }

  @Test
  void valuesCrossInBothDirections() {
    try (var lox = withImports(CapturedContext.builder().allowHostAccess(HostAccess.ALL))) {
      Value json = lox.valueOf("json");
      assertEquals(
          "{\"a\":[1,\"b\"]}",
          json.invokeMember("stringify", Map.of("a", List.of(1, "b"))).asString());
      Value match =
          lox.valueOf("regex").invokeMember("compile", "b(.)").invokeMember("find", "abc");
      assertEquals(1, match.getMember("start").asInt());
      assertEquals(List.of("c"), match.getMember("groups").as(List.class));
    }
  }

  /** The first two calls would never end. The others are repeated so that they last. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "system.sleep(1 / 0)",
        "regex.compile(\"^(a*)*\\1(a*)*\\2b\").test('a'.repeat(200))",
        "regex.compile('1').findAll(text)",
        "json.parse(text)",
        "json.stringify(rows)",
        "csv.parse(text)",
        "csv.stringify(rows)"
      })
  void aLongCallCanBeInterrupted(String call) throws Exception {
    try (var lox = withImports(CapturedContext.builder())) {
      lox.run("var text = '[' + '1,\\n'.repeat(1e6) + '1]'; var rows = List(1e6, [1]);");
      String program = "write('started'); try {" + (call + ";").repeat(2000) + "} catch (e) {}";
      var failure =
          CompletableFuture.supplyAsync(
              () -> assertThrows(PolyglotException.class, () -> lox.run(program)),
              task -> new Thread(task).start());
      while (lox.printed().isEmpty()) {
        Thread.sleep(1);
      }
      // Long enough to get well into the call.
      Thread.sleep(200);
      lox.context().interrupt(Duration.ofSeconds(30));
      assertTrue(failure.get().isInterrupted());
      assertEquals("true", lox.run("print regex.compile('a').test('a');"));
    }
  }

  @Test
  void theManualListsEveryDeclaration() {
    List<String> manual = Project.manual("modules.md").lines().toList();
    for (ModuleEntry[] group :
        List.of(ModuleFunction.values(), RegexMember.values(), MatchMember.values())) {
      for (ModuleEntry entry : group) {
        Declaration declared = entry.declaration();
        String row = "| `" + declared.signature() + "` | " + declared.description() + " |";
        assertTrue(manual.contains(row), row);
      }
    }
  }
}
