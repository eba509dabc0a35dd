package dev.trufflelox.tests.robustness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;

/** Runs a program through the Context API. */
final class Evaluation {
  private Evaluation() {}

  /** The lines that it prints in a new context, followed by its error's message if it has one. */
  static List<String> linesOf(Source program, Context.Builder builder) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    String error = "";
    try (Context context = builder.out(out).build()) {
      context.eval(program);
    } catch (PolyglotException e) {
      if (e.isInternalError()) {
        throw e;
      }
      error = e.getMessage();
    }
    return (out.toString(UTF_8) + error).lines().toList();
  }
}
