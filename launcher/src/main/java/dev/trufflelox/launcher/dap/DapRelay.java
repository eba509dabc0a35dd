package dev.trufflelox.launcher.dap;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.trufflelox.launcher.io.CommandException;
import java.io.BufferedInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ProtocolException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Listens where the user asked for a DAP server, and passes one editor's messages to and from
 * Truffle's, with {@link Corrections}. That server listens on a loopback port of its own choice.
 */
public final class DapRelay implements AutoCloseable {
  /** The value of the option {@code dap} for Truffle's server. */
  public static final String SERVER_ADDRESS = "0";

  private static final String PREFIX = "[Graal DAP] ";
  private static final String LISTENING = PREFIX + "Starting server and listening on ";
  private static final String CONNECTED = PREFIX + "Client connected on ";

  /**
   * The server prints this whenever the program ends with an editor attached, even after a success.
   */
  private static final String FALSE_ALARM = PREFIX + "Error: null\n";

  private final ServerSocket listener;
  private final PrintStream err;
  private @Nullable Thread session;

  public DapRelay(ServerSocket listener, PrintStream err) {
    this.listener = listener;
    this.err = err;
  }

  /**
   * Wraps a stream of the engine's. The server prints each notice there in one write, and that is
   * the only way to learn its port.
   */
  public OutputStream watching(OutputStream stream) {
    return new FilterOutputStream(stream) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        String text = new String(bytes, offset, length, UTF_8);
        if (text.startsWith(LISTENING)) {
          start(Integer.parseInt(text.substring(text.lastIndexOf(':') + 1).strip()));
        } else if (!isMisleading(text)) {
          out.write(bytes, offset, length);
        }
      }
    };
  }

  /** The server's "connected" notice gives this relay's address, and not the editor's. */
  private static boolean isMisleading(String notice) {
    return notice.startsWith(CONNECTED) || notice.equals(FALSE_ALARM);
  }

  /** The server sends its notices to the editor's console too. */
  private static boolean isMisleading(JsonObject message) {
    return message.get("body") instanceof JsonObject body
        && body.get("output") instanceof JsonPrimitive output
        && isMisleading(output.getAsString());
  }

  private void start(int serverPort) {
    err.println(LISTENING + listener.getLocalSocketAddress());
    session = inBackground(() -> serve(serverPort));
  }

  private void serve(int serverPort) {
    try (Socket editor = listener.accept();
        var server = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
      listener.close();
      err.println(CONNECTED + editor.getRemoteSocketAddress());
      inBackground(() -> pass(editor, server, Corrections::correctRequest));
      pass(server, editor, Corrections::correctResponse);
      // If the editor has gone, the server would print a stack trace for each message not taken.
      server.getInputStream().transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      // The program has ended before an editor came.
    }
  }

  /** Passes messages on until one side hangs up, and then hangs up on the other. */
  private void pass(Socket from, Socket to, Consumer<JsonObject> correction) {
    try {
      to.setTcpNoDelay(true);
      InputStream in = new BufferedInputStream(from.getInputStream());
      for (JsonObject message = Messages.read(in); message != null; message = Messages.read(in)) {
        if (!isMisleading(message)) {
          correction.accept(message);
          Messages.write(message, to.getOutputStream());
        }
      }
    } catch (ProtocolException e) {
      err.println(PREFIX + "Error: " + e.getMessage());
    } catch (IOException e) {
      // A broken connection ends the session as a closed one does.
    }
    hangUp(to);
  }

  /** Closes only the sending side, so that the answer to a last request still comes back. */
  private static void hangUp(Socket socket) {
    try {
      socket.shutdownOutput();
    } catch (IOException e) {
      // It is closed already.
    }
  }

  private static Thread inBackground(Runnable job) {
    var thread = new Thread(job, "DAP relay");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /**
   * Call it once the engine is closed. It waits until the editor has the server's last messages.
   */
  @Override
  public void close() {
    try {
      listener.close();
      if (session != null) {
        session.join();
      }
    } catch (IOException e) {
      throw CommandException.couldNot("close", listener.getLocalSocketAddress(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
