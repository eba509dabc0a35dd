package dev.trufflelox.launcher.run;

import dev.trufflelox.launcher.io.CommandException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Opens a debugger's port, or checks that it is free. If it is taken, Truffle's tools print a Java
 * stack trace, and then either run the program with no debugger or wait for ever.
 */
final class DebugPorts {
  private static final Map<String, String> DEFAULTS = Map.of("dap", "4711", "inspect", "9229");
  private static final Pattern ADDRESS = Pattern.compile("(?:([^:]*):)?(\\d{1,5})");
  private static final int FIRST_PORT = 1024;
  private static final int LAST_PORT = 65535;

  private DebugPorts() {}

  static void requireFree(String tool, Map<String, String> options) {
    try {
      ServerSocket socket = listen(tool, options);
      if (socket != null) {
        socket.close();
      }
    } catch (IOException e) {
      throw CommandException.couldNot("close", "the port for --" + tool, e);
    }
  }

  /** Null if the tool is off, or if the address is invalid, which the tool reports itself. */
  static @Nullable ServerSocket listen(String tool, Map<String, String> options) {
    String address = addressOf(tool, options);
    Matcher parts = ADDRESS.matcher(address);
    int port = parts.matches() ? Integer.parseInt(parts.group(2)) : -1;
    if (port != 0 && (port < FIRST_PORT || port > LAST_PORT)) {
      return null;
    }
    try {
      // With no host, this is the loopback address.
      return new ServerSocket(port, 1, InetAddress.getByName(parts.group(1)));
    } catch (IOException e) {
      throw CommandException.couldNot("listen on", address, e);
    }
  }

  /** Any one of a tool's options starts it, and a host alone gets the usual port. */
  private static String addressOf(String tool, Map<String, String> options) {
    boolean isSetUp = options.keySet().stream().anyMatch(name -> name.startsWith(tool + "."));
    String given = options.getOrDefault(tool, String.valueOf(isSetUp));
    String port = Objects.requireNonNull(DEFAULTS.get(tool));
    if (given.isEmpty() || given.equals("true")) {
      return port;
    }
    return given.matches("false|-?\\d+|.*:.*") ? given : given + ":" + port;
  }
}
