package dev.trufflelox.runtime;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.io.InterruptibleInput;
import dev.trufflelox.runtime.io.TextFiles;
import dev.trufflelox.runtime.io.TextReader;
import dev.trufflelox.runtime.values.LoxError;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The context's standard streams, as UTF-8 text. The embedder may buffer output, so it is flushed
 * whenever control goes back to the host, and before another of the streams is used.
 */
public final class Console {
  private final InputStream in;
  private final OutputStream out;
  private final OutputStream err;
  private @Nullable InterruptibleInput input;
  private @Nullable TextReader reader;

  /** The stream that has been written to since the last flush. */
  private @Nullable OutputStream unflushed;

  Console(Env env) {
    this.in = env.in();
    this.out = env.out();
    this.err = env.err();
  }

  @TruffleBoundary
  public void write(LoxString text, boolean endsLine, Node location) {
    write(out, text, endsLine, location);
  }

  @TruffleBoundary
  public void writeError(LoxString text, boolean endsLine, Node location) {
    write(err, text, endsLine, location);
  }

  /** A line is one write, so that contexts which share a stream don't break each other's lines. */
  private void write(OutputStream stream, LoxString text, boolean endsLine, Node location) {
    byte[] bytes = new byte[text.byteLength() + (endsLine ? 1 : 0)];
    text.copyTo(bytes, 0);
    if (endsLine) {
      bytes[bytes.length - 1] = '\n';
    }
    write(stream, bytes, location);
  }

  void writeBytes(byte[] bytes, Node location) {
    write(out, bytes, location);
  }

  void writeErrorBytes(byte[] bytes, Node location) {
    write(err, bytes, location);
  }

  private void write(OutputStream stream, byte[] bytes, Node location) {
    if (unflushed != stream) {
      flush(location);
      unflushed = stream;
    }
    try {
      stream.write(bytes);
    } catch (IOException e) {
      throw cannotWrite(location, e);
    }
  }

  /** Costs one comparison when nothing has been printed. */
  public void flush(Node location) {
    if (unflushed != null) {
      IOException failure = tryToFlush(unflushed);
      if (failure != null) {
        throw cannotWrite(location, failure);
      }
    }
  }

  /** For when the program is ending with an error or an exit, which a failure must not hide. */
  public void flushQuietly() {
    if (unflushed != null) {
      tryToFlush(unflushed);
    }
  }

  @TruffleBoundary
  private @Nullable IOException tryToFlush(OutputStream stream) {
    IOException failure = null;
    try {
      stream.flush();
    } catch (IOException e) {
      failure = e;
    }
    unflushed = null;
    return failure;
  }

  @TruffleBoundary
  private static LoxError cannotWrite(Node location, IOException failure) {
    return Errors.error(location, "Can't write the output: " + failure.getMessage() + ".");
  }

  /** Returns -1 at the end. */
  @TruffleBoundary
  public int readCodePoint(Node location) {
    try {
      return reader().readCodePoint(location);
    } catch (IOException e) {
      throw cannotRead(location, e);
    }
  }

  /** Returns nil at the end. */
  public Object readLine(Node location) {
    return reader != null && reader.hasLine() ? reader.takeLine() : waitForLine(location);
  }

  @TruffleBoundary
  private Object waitForLine(Node location) {
    try {
      LoxString line = reader().readLine(location);
      return line == null ? Nil.NIL : line;
    } catch (IOException e) {
      throw cannotRead(location, e);
    }
  }

  /** The input that is left, with what has been read ahead. */
  LoxString readRest(Node location) throws IOException {
    return reader().readAll(location);
  }

  /** The bytes that are left. Those that have been read ahead as text have lost their CRs. */
  byte[] readRestExactly(Node location) throws IOException {
    if (reader != null) {
      return readRest(location).bytes();
    }
    InterruptibleInput bytes = new InterruptibleInput(in);
    try {
      return TextFiles.readBytes(bytes, in.available(), location);
    } finally {
      bytes.dispose();
    }
  }

  TextReader reader() {
    if (reader == null) {
      InterruptibleInput bytes = new InterruptibleInput(in);
      input = bytes;
      reader =
          new TextReader(
              (buffer, offset, length, location) -> {
                flush(location);
                return bytes.read(buffer, offset, length, location);
              });
    }
    return reader;
  }

  private static LoxError cannotRead(Node location, IOException failure) {
    return Errors.error(location, "Can't read the standard input: " + failure.getMessage() + ".");
  }

  /** For when the context is closed. */
  public void dispose() {
    flushQuietly();
    if (input != null) {
      input.dispose();
    }
  }
}
