package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.io.Refusal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tries a debugger's port first. On one that is taken, Truffle's tools print a Java stack trace,
 * and then either run the program with no debugger or wait for ever.
 */
final class DebugPorts {
  private static final Map<String, String> DEFAULTS = Map.of("dap", "4711", "inspect", "9229");
  private static final Pattern ADDRESS = Pattern.compile("(?:([^:]*):)?(\\d{4,5})");
  private static final int FIRST_PORT = 1024;
  private static final int LAST_PORT = 65535;

  private DebugPorts() {}

  static void requireFree(Map<String, String> options) {
    DEFAULTS.forEach(
        (tool, port) -> {
          String address = options.getOrDefault(tool, "false");
          requireFree(address.equals("true") ? port : address);
        });
  }

  /** Leaves an address that makes no sense for the tool to refuse. */
  private static void requireFree(String address) {
    Matcher parts = ADDRESS.matcher(address);
    int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
    if (port < FIRST_PORT || port > LAST_PORT) {
      return;
    }
    try {
      // With no host, this is the loopback address.
      new ServerSocket(port, 1, InetAddress.getByName(parts.group(1))).close();
    } catch (IOException e) {
      throw Refusal.couldNot("listen on", address, e);
    }
  }
}
