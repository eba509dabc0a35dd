package dev.trufflelox.launcher.dap;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** DAP on the wire: a header with a length, an empty line, and that many bytes of JSON. */
final class Messages {
  private static final Pattern LENGTH = Pattern.compile("Content-Length: *(\\d{1,9})\\b");
  private static final String END_OF_HEADER = "\r\n\r\n";
  private static final int MAX_HEADER = 1024;

  private Messages() {}

  /** Returns null at the end of the stream. */
  static @Nullable JsonObject read(InputStream in) throws IOException {
    String header = "";
    while (!header.endsWith(END_OF_HEADER) && header.length() < MAX_HEADER) {
      int next = in.read();
      if (next < 0) {
        return null;
      }
      header += (char) next;
    }
    Matcher length = LENGTH.matcher(header);
    if (!length.find()) {
      throw new ProtocolException("A message has no Content-Length.");
    }
    String json = new String(in.readNBytes(Integer.parseInt(length.group(1))), UTF_8);
    try {
      return JsonParser.parseString(json).getAsJsonObject();
    } catch (JsonParseException | IllegalStateException e) {
      throw new ProtocolException("A message is not a JSON object.");
    }
  }

  static void write(JsonObject message, OutputStream out) throws IOException {
    String json = message.toString();
    out.write(
        ("Content-Length: " + json.getBytes(UTF_8).length + END_OF_HEADER + json).getBytes(UTF_8));
  }
}
