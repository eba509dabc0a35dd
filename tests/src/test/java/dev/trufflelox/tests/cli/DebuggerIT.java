package dev.trufflelox.tests.cli;

import static dev.trufflelox.tests.cli.DapClient.atLine;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.trufflelox.launcher.suite.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Debugging the real command over DAP and the Chrome protocol. */
class DebuggerIT extends CommandFixture {
  private static final String PROGRAM =
      """
      fun account(rate) {
        class Account {
          init(balance) { this.balance = balance; }
          grow(years) {
            var gain = this.balance * rate * years;
            this.balance = add(this.balance, gain);
            return this.balance;
          }
        }
        return Account(100);
      }
      fun add(a, b) {
        return a + b;
      }
      var savings = account(0.5);
      for (var year = 1; year <= 2; year += 1) {
        print savings.grow(year);
      }
      """;

  /** Runs to the first breakpoint, and not just to the first statement. */
  private static final String DEBUG = "exec lox --dap=0 --dap.Suspend=false --dap.WaitAttached ";

  private Path file;

  @BeforeEach
  void writeProgram() throws IOException {
    file = write("bank.lox", PROGRAM);
  }

  @Test
  void breakpointsVariablesEvaluationAndSteps() throws Exception {
    try (RunningCommand lox = start("exec lox --dap=0 bank.lox");
        var dap = new DapClient(lox)) {
      SourceBreakpoint breakpoint = atLine(6);
      breakpoint.setCondition("years == 2");
      dap.breakAt(file, breakpoint);
      dap.run();
      assertEquals(List.of("script:1"), dap.stack());

      dap.resume();
      assertEquals(List.of("grow:6", "script:17"), dap.stack());
      lox.out.await("150\n");
      assertEquals(
          Map.of("this", "Account instance", "years", "2", "gain", "150", "rate", "0.5"),
          dap.values(dap.locals(0)));
      assertEquals("2", dap.values(dap.locals(1)).get("year"));
      assertEquals("300.5", dap.evaluate("this.balance + gain + rate", 0));
      assertEquals("5", dap.evaluate("add(year, 3)", 1));
      assertEquals("Undefined variable 'nothing'.", dap.failureOf("nothing"));

      dap.evaluate("gain = 1", 0);
      dap.stepIn();
      assertEquals(List.of("add:13", "grow:6", "script:17"), dap.stack());
      dap.assign(dap.locals(0), "a", "41");
      dap.stepOut();
      assertEquals("grow:6", dap.stack().get(0));
      dap.stepOver();
      assertEquals("grow:7", dap.stack().get(0));

      dap.finish();
      Outcome outcome = lox.finish();
      assertEquals("150\n42\n", outcome.out());
      assertFalse(outcome.err().contains("Error"), outcome.err());
      assertFalse(dap.console().contains("Error"), dap.console());
      assertEquals(0, outcome.exitCode());
    }
  }

  @Test
  void unpackedVariablesAndDefaultsAreInScopeOnceTheyHaveValues() throws Exception {
    write(
        "bank.lox",
        """
        fun twice(n) {
          return 2 * n;
        }
        fun split(low, high = twice(low), scale = 10) {
          var (a, (b, _)) = (low, (high, 0));
          for (var (k, v) in [(a, b)])
            print (k + v) * scale;
        }
        split(1);
        """);
    try (RunningCommand lox = start(DEBUG + "bank.lox");
        var dap = new DapClient(lox)) {
      dap.breakAt(file, atLine(2), atLine(5));
      dap.run();
      assertEquals(List.of("twice:2", "split:4", "script:9"), dap.stack());
      assertEquals(Map.of("low", "1"), dap.values(dap.locals(1)));

      dap.resume();
      assertEquals(Map.of("low", "1", "high", "2", "scale", "10"), dap.values(dap.locals(0)));
      dap.assign(dap.locals(0), "high", "4");
      dap.stepOver();
      assertEquals("split:6", dap.stack().get(0));
      dap.stepOver();
      assertEquals("split:7", dap.stack().get(0));
      assertEquals("(1, 4)", dap.evaluate("var (x, y) = (k, b); (x, y)", 0));

      dap.finish();
      assertEquals("50\n", lox.finish().out());
    }
  }

  @Test
  void stepsEnterStaticMethodsAndGetters() throws Exception {
    write(
        "bank.lox",
        """
        class Square {
          class unit() {
            return this();
          }
          area {
            return 1;
          }
        }
        var square = Square.unit();
        print square.area;
        """);
    try (RunningCommand lox = start(DEBUG + "bank.lox");
        var dap = new DapClient(lox)) {
      dap.breakAt(file, atLine(9), atLine(10));
      dap.run();
      dap.stepIn();
      assertEquals(List.of("unit:3", "script:9"), dap.stack());
      assertEquals(Map.of("this", "Square"), dap.values(dap.locals(0)));

      dap.resume();
      dap.stepIn();
      assertEquals(List.of("area:6", "script:10"), dap.stack());
      assertEquals(Map.of("this", "Square instance"), dap.values(dap.locals(0)));
      dap.finish();
      assertEquals("1\n", lox.finish().out());
    }
  }

  @Test
  void lookingAtAnInstanceRunsNoGetterAndNoToString() throws Exception {
    write(
        "bank.lox",
        """
        class Account {
          class open(balance) {
            return this(balance);
          }
          init(balance) { this.balance = balance; }
          interest {
            print "getter";
            return this.balance / 10;
          }
          toString() { print "toString"; return "savings"; }
        }
        fun report(account) {
          return account.interest;
        }
        report(Account.open(100));
        """);
    try (RunningCommand lox = start(DEBUG + "bank.lox");
        var dap = new DapClient(lox)) {
      dap.breakAt(file, atLine(3), atLine(13));
      dap.run();
      assertEquals(Map.of("this", "Account", "balance", "100"), dap.values(dap.locals(0)));

      dap.resume();
      assertEquals(Map.of("account", "Account instance"), dap.values(dap.locals(0)));
      assertEquals(Map.of("balance", "100"), dap.values(dap.expand(dap.locals(0), "account")));
      dap.stepIn();
      assertEquals(List.of("interest:7", "report:13", "script:15"), dap.stack());

      dap.finish();
      assertEquals("getter\n", lox.finish().out());
    }
  }

  @Test
  void breakingOnUncaughtErrorsPassesOverThoseThatAreCaught() throws Exception {
    write(
        "errors.lox",
        """
        fun fail(x) { return -x; }
        try { throw 1; } catch (e) {}
        try { print "in"; fail(nil); } catch (e) {}
        try { [nil].map(fail); } catch (e) {}
        try { try { fail(nil); } finally {} } catch (e) {}
        try { throw 2; } catch (e) {
          try { fail("a"); } finally {}
        }
        """);
    try (RunningCommand lox = start(DEBUG + "errors.lox");
        var dap = new DapClient(lox)) {
      dap.breakOnErrors("uncaught");
      dap.run();

      assertEquals(List.of("fail:1", "script:7"), dap.stack());
      assertEquals("Error: Operand must be a number.", dap.error());
      assertEquals("Undefined variable 'y'.", dap.failureOf("x + y"));
      dap.finish();
      assertEquals(70, lox.finish().exitCode());
    }
  }

  @Test
  void aFrameInAModuleHasTheModulesGlobals() throws Exception {
    Path module = write("m.lox", "var name = \"module\";\nfun show(own) {\n  print name;\n}");
    write("main.lox", "var name = \"main\"; import \"m.lox\" as m; m.show(1); print name;");
    try (RunningCommand lox = start(DEBUG + "main.lox");
        var dap = new DapClient(lox)) {
      dap.breakAt(module, atLine(3));
      dap.run();

      assertEquals(Map.of("own", "1"), dap.values(dap.locals(0)));
      // The second "Global" is the library.
      assertEquals(
          List.of("Local", "Global", "Global"),
          dap.scopes(0).stream().map(Scope::getName).toList());
      assertEquals(
          "<native fn>", dap.values(dap.scopes(0).get(2).getVariablesReference()).get("clock"));
      int globals = dap.scopes(0).get(1).getVariablesReference();
      assertEquals(Map.of("name", "module", "show", "<fn show>"), dap.values(globals));
      assertEquals("main", dap.values(dap.scopes(1).get(1).getVariablesReference()).get("name"));
      dap.assign(globals, "name", "name + \"!\"");
      dap.finish();
      assertEquals("module!\nmain\n", lox.finish().out());
    }
  }

  @Test
  void valuesFromTheDebuggerAreLoxValues() throws Exception {
    Path program =
        write(
            "values.lox",
            """
            var global = 0;
            fun f(local, list) {
              return 0;
            }
            var list = [0];
            print f(0, list) * 2 + global + list[0];
            """);
    try (RunningCommand lox = start(DEBUG + "values.lox");
        var dap = new DapClient(lox)) {
      dap.breakAt(program, atLine(3));
      dap.run();

      // Lox has no unary plus, so the server reads these itself, as Java longs.
      dap.assign(dap.locals(0), "local", "+1");
      assertEquals("2", dap.evaluate("local * 2", 0));
      dap.assign(dap.expand(dap.locals(0), "list"), "0", "+3");
      dap.assign(dap.scopes(0).get(1).getVariablesReference(), "global", "+20");
      dap.stepOver();
      dap.assign(dap.locals(0), "Return value", "+50");
      dap.finish();
      assertEquals("123\n", lox.finish().out());
    }
  }

  @Test
  void mapsExpandAndTheirValuesCanBeSet() throws Exception {
    Path program =
        write(
            "maps.lox",
            """
            class P {}
            {
              var map = ["size": 1, 1: "one", "1": [true: 2], 0.5: nil, P(): "p", P(): "q"];
              print map.values();
            }
            """);
    try (RunningCommand lox = start(DEBUG + "maps.lox");
        var dap = new DapClient(lox)) {
      dap.breakAt(program, atLine(4));
      dap.run();

      int map = dap.expand(dap.locals(0), "map");
      assertEquals(
          "{[\"size\"]=1, [1]=one, [\"1\"]=[true: 2], [0.5]=nil, [P instance] #4=p, [P instance] #5=q}",
          dap.values(map).toString());
      assertEquals(Map.of("[true] #0", "2"), dap.values(dap.expand(map, "[\"1\"]")));
      dap.assign(map, "[1]", "7");
      dap.assign(map, "[P instance] #5", "\"r\"");
      dap.finish();
      assertEquals("[1, 7, [true: 2], nil, \"p\", \"r\"]\n", lox.finish().out());
    }
  }

  @Test
  void tuplesSetsAndHeapsExpandToTheirElements() throws Exception {
    Path program =
        write(
            "search.lox",
            """
            {
              var seen = Set(["gone", (1, 2), 0.5]);
              seen.remove("gone");
              var costs = [(0, 0): 1, (0, 1): 2];
              costs.remove((0, 0));
              var frontier = Heap();
              for (var cost in [7, 3]) frontier.push(cost);
              print (seen, costs, frontier);
            }
            """);
    try (RunningCommand lox = start(DEBUG + "search.lox");
        var dap = new DapClient(lox)) {
      dap.breakAt(program, atLine(8));
      dap.run();

      int seen = dap.expand(dap.locals(0), "seen");
      assertEquals(Map.of("[1]", "(1, 2)", "[2]", "0.5"), dap.values(seen));
      assertEquals(Map.of("0", "1", "1", "2"), dap.values(dap.expand(seen, "[1]")));
      assertEquals(Map.of("[(0, 1)] #1", "2"), dap.values(dap.expand(dap.locals(0), "costs")));
      assertEquals(
          Map.of("[0]", "3", "[1]", "7"), dap.values(dap.expand(dap.locals(0), "frontier")));
      dap.finish();
      assertEquals(0, lox.finish().exitCode());
    }
  }

  @ParameterizedTest
  @CsvSource({"3, 3", "== 3, 3", "=3, 3", ">3, 4 5", ">= 4, 4 5", "<2, 1", "%2, 2 4"})
  void aHitConditionPicksTheRoundsToStopIn(String condition, String rounds) throws Exception {
    Path program = write("count.lox", "for (var i = 1; i <= 5; i += 1)\n  print i;\nprint 0;");
    try (RunningCommand lox = start(DEBUG + "count.lox");
        var dap = new DapClient(lox)) {
      SourceBreakpoint breakpoint = atLine(2);
      breakpoint.setHitCondition(condition);
      dap.breakAt(program, breakpoint, atLine(3));

      List<String> stops = new ArrayList<>();
      for (dap.run(); dap.stack().equals(List.of("script:2")); dap.resume()) {
        stops.add(dap.evaluate("i", 0));
      }

      assertEquals(rounds, String.join(" ", stops));
      dap.finish();
      assertEquals(0, lox.finish().exitCode());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"%0", "99999999999"})
  void aSenselessHitConditionIsReportedAndIgnored(String condition) throws Exception {
    try (RunningCommand lox = start(DEBUG + "bank.lox");
        var dap = new DapClient(lox)) {
      SourceBreakpoint breakpoint = atLine(15);
      breakpoint.setHitCondition(condition);

      assertEquals(
          "Invalid hit condition: '" + condition + "'",
          dap.breakAt(file, breakpoint).get(0).getMessage());
      dap.run();
      dap.finish();
      assertEquals("150\n300\n", lox.finish().out());
    }
  }

  @Test
  void attachingToACompiledLoopFindsItsVariables() throws Exception {
    Path program =
        write(
            "hot.lox",
            """
            fun pause() {
              print "waiting";
              readLine();
              return 0;
            }
            fun idle() { return 0; }
            fun spin() {
              var label = "kept";
              var steps = [idle];
              for (var i = 0; i <= 300000; i += 1) {
                steps[0] = i % 1000 == 0 ? gate : idle;
                steps[0]();
              }
            }
            var calls = 0;
            fun gate() {
              calls += 1;
              return calls == 300 ? pause() : 0;
            }
            spin();
            """);
    // The loop is compiled on its own and at once, and calls the functions without inlining them.
    String options = "--engine.BackgroundCompilation=false --compiler.Inlining=false";
    try (RunningCommand lox =
        start("exec lox --dap=0 --dap.Suspend=false " + options + " hot.lox")) {
      lox.out.await("waiting");
      try (var dap = new DapClient(lox)) {
        dap.breakAt(program, atLine(4));
        lox.type("\n");
        dap.run();

        assertEquals(List.of("pause:4", "gate:18", "spin:12", "script:20"), dap.stack());
        assertEquals(
            Map.of("label", "kept", "steps", "[<fn gate>]", "i", "299000"),
            dap.values(dap.locals(2)));
        dap.finish();
        assertEquals(0, lox.finish().exitCode());
      }
    }
  }

  @Test
  void aProgramEndsThoughNoEditorCame() throws Exception {
    Outcome outcome = sh("lox --dap=0 --dap.Suspend=false bank.lox");

    assertEquals(new Outcome("150\n300\n", outcome.err(), 0), outcome);
    assertEquals(1, outcome.err().lines().count(), outcome.err());
  }

  @Test
  void theInspectorStopsOnTheFirstLine() throws Exception {
    try (RunningCommand lox = start("exec lox --inspect=0 bank.lox")) {
      URI address = URI.create(lox.err.awaitMatch("(ws://127\\.0\\.0\\.1:\\S+)\\s").group(1));
      var messages = new LinkedBlockingQueue<String>();
      WebSocket socket =
          HttpClient.newHttpClient()
              .newWebSocketBuilder()
              .buildAsync(address, collectingInto(messages))
              .join();

      socket.sendText("{\"id\":1,\"method\":\"Runtime.enable\"}", true).join();
      socket.sendText("{\"id\":2,\"method\":\"Debugger.enable\"}", true).join();
      socket.sendText("{\"id\":3,\"method\":\"Runtime.runIfWaitingForDebugger\"}", true).join();
      String message;
      do {
        message = messages.poll(RunningCommand.PATIENCE.toSeconds(), TimeUnit.SECONDS);
      } while (!message.contains("Debugger.paused"));
      assertContains("\"functionName\":\"script\"", message);
      socket.sendText("{\"id\":4,\"method\":\"Debugger.resume\"}", true).join();

      lox.out.await("150\n300\n");
      socket.abort();
      assertEquals(0, lox.finish().exitCode());
    }
  }

  @Test
  void aPortThatIsTakenIsRefused() throws Exception {
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      int port = taken.getLocalPort();
      Outcome refusal =
          failed(74, "Could not listen on \"" + port + "\": Address already in use.\n");

      assertEquals(refusal, sh("lox --dap=" + port + " bank.lox"));
      assertEquals(refusal, sh("lox --inspect=" + port + " bank.lox"));
    }
  }

  private static WebSocket.Listener collectingInto(LinkedBlockingQueue<String> messages) {
    return new WebSocket.Listener() {
      private final StringBuilder message = new StringBuilder();

      @Override
      public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        message.append(part);
        if (last) {
          messages.add(message.toString());
          message.setLength(0);
        }
        return WebSocket.Listener.super.onText(socket, part, last);
      }
    };
  }
}
