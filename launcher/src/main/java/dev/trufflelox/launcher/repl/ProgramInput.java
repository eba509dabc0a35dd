package dev.trufflelox.launcher.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jline.utils.NonBlockingReader;

/**
 * Standard input for code that runs in the REPL. It reads the keyboard only while an entry runs: a
 * read that is still waiting after Ctrl-C must give up, or it would steal the line editor's keys.
 */
final class ProgramInput extends InputStream {
  private static final long POLL_MILLIS = 50;
  private static final ByteArrayInputStream NO_LINE = new ByteArrayInputStream(new byte[0]);

  private final NonBlockingReader keys;
  private ByteArrayInputStream line = NO_LINE;
  private volatile boolean attached;

  ProgramInput(NonBlockingReader keys) {
    this.keys = keys;
  }

  void attach() {
    attached = true;
  }

  /** Returns once no read is waiting. */
  void detach() {
    attached = false;
    synchronized (this) {
      line = NO_LINE;
    }
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) > 0 ? Byte.toUnsignedInt(one[0]) : -1;
  }

  /** Returns 0 if it is detached before a whole line has been typed. */
  @Override
  public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
    var typed = new StringBuilder();
    while (line.available() == 0) {
      if (!attached) {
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
