package dev.trufflelox.launcher.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jline.utils.NonBlockingReader;

/**
 * The keyboard, lent to a running program. A read that Ctrl-C left waiting must give up, or it
 * would take the next keys from the line editor.
 */
final class ProgramInput extends InputStream {
  private static final long POLL_MILLIS = 50;
  private static final ByteArrayInputStream NO_LINE = new ByteArrayInputStream(new byte[0]);

  private final NonBlockingReader keys;
  private ByteArrayInputStream line = NO_LINE;
  private volatile boolean lent;

  ProgramInput(NonBlockingReader keys) {
    this.keys = keys;
  }

  void lend() {
    lent = true;
  }

  /** Returns once no read is waiting. */
  void takeBack() {
    lent = false;
    synchronized (this) {
      line = NO_LINE;
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) > 0 ? Byte.toUnsignedInt(one[0]) : -1;
  }

  /** Reads no bytes if the keyboard is taken back first. */
  @Override
  public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
    var typed = new StringBuilder();
    while (line.available() == 0) {
      if (!lent) {
        return 0;
      }
      int key = keys.read(POLL_MILLIS);
      // Enter is a CR if it was typed ahead, while the editor still had the terminal.
      boolean enter = key == '\n' || key == '\r';
      if (key >= 0) {
        typed.append(enter ? '\n' : (char) key);
      }
      if (enter || key == NonBlockingReader.EOF) {
        line = new ByteArrayInputStream(typed.toString().getBytes(UTF_8));
        break;
      }
    }
    return line.read(bytes, offset, length);
  }
}
