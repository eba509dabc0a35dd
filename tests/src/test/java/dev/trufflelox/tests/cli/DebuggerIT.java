package dev.trufflelox.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.trufflelox.launcher.suite.Outcome;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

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

  private Path file;
  private DapClient dap;
  private int thread;

  @BeforeEach
  void writeProgram() throws IOException {
    file = write("bank.lox", PROGRAM).toRealPath();
  }

  @Test
  void breakpointsVariablesEvaluationAndSteps() throws Exception {
    try (RunningCommand lox = start("exec lox --dap=0 bank.lox");
        DapClient client = attach(lox, Map.of("line", 6, "condition", "years == 2"))) {
      assertEquals(List.of("script:1"), stack());

      resume("continue");
      assertEquals(List.of("grow:6", "script:17"), stack());
      lox.out.await("150\n");
      assertEquals(
          Map.of("this", "Account instance", "years", "2", "gain", "150", "rate", "0.5"),
          variables(scope(0)));
      assertEquals("2", variables(scope(1)).get("year"));
      assertEquals("300.5", evaluate("this.balance + gain + rate", 0));
      assertEquals("5", evaluate("add(year, 3)", 1));
      assertContains(
          "Undefined variable 'nothing'.",
          client
              .attempt("evaluate", Map.of("expression", "nothing", "frameId", frameId(0)))
              .toString());

      evaluate("gain = 1", 0);
      resume("stepIn");
      assertEquals(List.of("add:13", "grow:6", "script:17"), stack());
      client.request(
          "setVariable", Map.of("variablesReference", scope(0), "name", "a", "value", "41"));
      resume("stepOut");
      assertEquals("grow:6", stack().get(0));
      resume("next");
      assertEquals("grow:7", stack().get(0));

      client.request("continue", Map.of("threadId", thread));
      client.event("terminated");
      client.disconnect();
      Outcome outcome = lox.finish();
      assertEquals("150\n42\n", outcome.out());
      assertEquals(0, outcome.exitCode());
    }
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

  /** Also shows that the server listens on the loopback address. */
  private DapClient attach(RunningCommand lox, Map<String, ?> breakpoint) throws Exception {
    String port = lox.err.awaitMatch("/127\\.0\\.0\\.1:(\\d+)\\s").group(1);
    dap = new DapClient(Integer.parseInt(port));
    dap.request("initialize", Map.of("adapterID", "lox", "pathFormat", "path"));
    dap.request("attach", Map.of());
    dap.request(
        "setBreakpoints",
        Map.of("source", Map.of("path", file.toString()), "breakpoints", List.of(breakpoint)));
    dap.request("configurationDone", Map.of());
    thread = dap.event("stopped").get("threadId").getAsInt();
    return dap;
  }

  private void resume(String how) throws IOException {
    dap.request(how, Map.of("threadId", thread));
    dap.event("stopped");
  }

  private List<JsonObject> frames() throws IOException {
    return objects(dap.request("stackTrace", Map.of("threadId", thread)), "stackFrames");
  }

  private List<String> stack() throws IOException {
    return frames().stream().map(f -> f.get("name").getAsString() + ":" + f.get("line")).toList();
  }

  private int frameId(int depth) throws IOException {
    return frames().get(depth).get("id").getAsInt();
  }

  private int scope(int depth) throws IOException {
    JsonObject body = dap.request("scopes", Map.of("frameId", frameId(depth)));
    return objects(body, "scopes").get(0).get("variablesReference").getAsInt();
  }

  private Map<String, String> variables(int reference) throws IOException {
    Map<String, String> values = new HashMap<>();
    JsonObject body = dap.request("variables", Map.of("variablesReference", reference));
    for (JsonObject variable : objects(body, "variables")) {
      values.put(variable.get("name").getAsString(), variable.get("value").getAsString());
    }
    return values;
  }

  private String evaluate(String expression, int depth) throws IOException {
    return dap.request("evaluate", Map.of("expression", expression, "frameId", frameId(depth)))
        .get("result")
        .getAsString();
  }

  private static List<JsonObject> objects(JsonObject body, String member) {
    return body.getAsJsonArray(member).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }
}
