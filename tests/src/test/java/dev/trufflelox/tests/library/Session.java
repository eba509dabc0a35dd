package dev.trufflelox.tests.library;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;

/** An interpreting context with access to files, whose output a test can read. */
public final class Session implements AutoCloseable {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final Context context;

  public Session() {
    this(InputStream.nullInputStream());
  }

  public Session(InputStream input, String... arguments) {
    this(builder().allowIO(IOAccess.ALL).in(input).arguments("lox", arguments));
  }

  Session(Context.Builder builder) {
    this.context = builder.out(printed).err(printed).build();
  }

  static Context.Builder builder() {
    return Context.newBuilder("lox")
        .allowExperimentalOptions(true)
        .option("engine.Compilation", "false");
  }

  /** A session whose relative paths start from the folder. */
  public static Session in(Path folder) {
    return new Session(
        builder().allowIO(IOAccess.ALL).currentWorkingDirectory(folder.toAbsolutePath()));
  }

  public Context context() {
    return context;
  }

  /** What the program prints, without the last newline. */
  public String run(String program) {
    printed.reset();
    context.eval("lox", program);
    return printed().stripTrailing();
  }

  /** Standard output and standard error together. */
  public String printed() {
    return printed.toString(StandardCharsets.UTF_8);
  }

  /** The message of the Lox error that the program must end with. */
  public String errorOf(String program) {
    PolyglotException error = assertThrows(PolyglotException.class, () -> run(program));
    assertFalse(error.isInternalError() || error.isHostException(), error::toString);
    return error.getMessage();
  }

  /** The value of an expression, which may be a function to call with values from Java. */
  public Value valueOf(String expression) {
    return context.eval(
        Source.newBuilder("lox", expression + ";", "expression").interactive(true).buildLiteral());
  }

  @Override
  public void close() {
    context.close(/* cancelIfExecuting= */ true);
  }
}
