package dev.trufflelox.tests.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Speaks the Debug Adapter Protocol, as an editor would. */
final class DapClient implements AutoCloseable {
  private final Socket socket;
  private final List<JsonObject> unclaimed = new ArrayList<>();
  private int sequence;

  DapClient(int port) throws IOException {
    socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setSoTimeout((int) RunningCommand.PATIENCE.toMillis());
    socket.setTcpNoDelay(true);
  }

  /** Returns the body of the response, which must be a success. */
  JsonObject request(String command, Map<String, ?> arguments) throws IOException {
    JsonObject response = attempt(command, arguments);
    assertTrue(response.get("success").getAsBoolean(), response::toString);
    return response.getAsJsonObject("body");
  }

  JsonObject attempt(String command, Map<String, ?> arguments) throws IOException {
    int id = ++sequence;
    String json =
        new Gson()
            .toJson(
                Map.of("seq", id, "type", "request", "command", command, "arguments", arguments));
    String header = "Content-Length: " + json.getBytes(UTF_8).length + "\r\n\r\n";
    socket.getOutputStream().write((header + json).getBytes(UTF_8));
    return await(
        message -> message.has("request_seq") && message.get("request_seq").getAsInt() == id);
  }

  /** The server lets the process end only once the client has hung up. */
  void disconnect() throws IOException {
    request("disconnect", Map.of());
    socket.close();
  }

  JsonObject event(String name) throws IOException {
    return await(message -> message.has("event") && message.get("event").getAsString().equals(name))
        .getAsJsonObject("body");
  }

  private JsonObject await(Predicate<JsonObject> wanted) throws IOException {
    for (int i = 0; ; i++) {
      if (i == unclaimed.size()) {
        unclaimed.add(receive());
      }
      if (wanted.test(unclaimed.get(i))) {
        return unclaimed.remove(i);
      }
    }
  }

  private JsonObject receive() throws IOException {
    var header = new StringBuilder();
    while (header.indexOf("\r\n\r\n") < 0) {
      int next = socket.getInputStream().read();
      if (next < 0) {
        throw new EOFException("The server left, after " + unclaimed);
      }
      header.append((char) next);
    }
    int length = Integer.parseInt(header.toString().replaceAll("\\D", ""));
    String json = new String(socket.getInputStream().readNBytes(length), UTF_8);
    return JsonParser.parseString(json).getAsJsonObject();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
