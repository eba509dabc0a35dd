package dev.trufflelox.runtime;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import dev.trufflelox.runtime.errors.LoxError;
import dev.trufflelox.runtime.io.InterruptibleInput;
import dev.trufflelox.runtime.io.TextReader;
import dev.trufflelox.runtime.values.LoxString;
import dev.trufflelox.runtime.values.Nil;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The context's standard streams, as UTF-8 text. Buffering output is up to the embedder. */
public final class Console {
  private final Env env;
  private @Nullable InterruptibleInput input;
  private @Nullable TextReader reader;

  Console(Env env) {
    this.env = env;
  }

  @TruffleBoundary
  public void write(String text, Node location) {
    write(env.out(), text, location);
  }

  @TruffleBoundary
  public void writeError(String text, Node location) {
    write(env.err(), text, location);
  }

  private static void write(OutputStream stream, String text, Node location) {
    try {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw Errors.error(location, "Can't write the output: " + e.getMessage() + ".");
    }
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

  private TextReader reader() {
    if (reader == null) {
      input = new InterruptibleInput(env.in());
      reader = new TextReader(input);
    }
    return reader;
  }

  private static LoxError cannotRead(Node location, IOException failure) {
    return Errors.error(location, "Can't read the standard input: " + failure.getMessage() + ".");
  }

  /** For when the context is closed. */
  public void dispose() {
    if (input != null) {
      input.dispose();
    }
  }
}
