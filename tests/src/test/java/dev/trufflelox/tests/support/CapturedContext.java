package dev.trufflelox.tests.support;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.io.IOAccess;

/** A context whose output a test can read. By default it interprets, and may use files. */
public final class CapturedContext implements AutoCloseable {
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  private final Context context;

  public CapturedContext() {
    this(InputStream.nullInputStream());
  }

  public CapturedContext(InputStream input, String... arguments) {
    this(builder().allowIO(IOAccess.ALL).in(input).arguments("lox", arguments));
  }

  public CapturedContext(Context.Builder builder) {
    this.context = builder.out(printed).err(printed).build();
  }

  /** For a context that only interprets, and reaches no file. */
  public static Context.Builder builder() {
    return Context.newBuilder("lox")
        .allowExperimentalOptions(true)
        .option("engine.Compilation", "false");
  }

  /** One whose relative paths start from the folder. */
  public static CapturedContext in(Path folder) {
    return new CapturedContext(
        builder().allowIO(IOAccess.ALL).currentWorkingDirectory(folder.toAbsolutePath()));
  }

  /** The lines that a program prints in a new context, then its error's message if it has one. */
  public static List<String> linesOf(Source program, Context.Builder builder) {
    try (var lox = new CapturedContext(builder)) {
      String error = "";
      try {
        lox.context.eval(program);
      } catch (PolyglotException e) {
        if (e.isInternalError()) {
          throw e;
        }
        error = e.getMessage();
      }
      return (lox.printed() + error).lines().toList();
    }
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
