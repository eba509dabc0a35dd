package dev.trufflelox.runtime;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.TruffleLanguage.Env;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.errors.Errors;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The context's standard streams, as UTF-8 text. Buffering output is up to the embedder. */
public final class Console {
  private final Env env;
  private @Nullable Reader input;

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
    if (input == null) {
      input =
          new BufferedReader(new InputStreamReader(env.in(), StandardCharsets.UTF_8.newDecoder()));
    }
    try {
      int unit = input.read();
      return Character.isHighSurrogate((char) unit)
          ? Character.toCodePoint((char) unit, (char) input.read())
          : unit;
    } catch (CharacterCodingException e) {
      throw Errors.error(location, "The input is not UTF-8.");
    } catch (IOException e) {
      throw Errors.error(location, "Can't read the input: " + e.getMessage() + ".");
    }
  }
}
