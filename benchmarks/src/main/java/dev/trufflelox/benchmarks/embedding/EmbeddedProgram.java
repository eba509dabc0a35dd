package dev.trufflelox.benchmarks.embedding;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Source;

/** Runs a Lox file as an embedder would: in the only context, or in a shared engine's second. */
public final class EmbeddedProgram {
  private EmbeddedProgram() {}

  /** Takes whether to share, and the file. */
  public static void main(String[] args) throws IOException {
    Source program = Source.newBuilder("lox", new File(args[1])).build();
    if (!Boolean.parseBoolean(args[0])) {
      run(Context.newBuilder("lox"), program);
      return;
    }
    try (Engine engine = Engine.create("lox")) {
      run(Context.newBuilder("lox").engine(engine).out(OutputStream.nullOutputStream()), program);
      run(Context.newBuilder("lox").engine(engine), program);
    }
  }

  private static void run(Context.Builder builder, Source program) {
    try (Context context = builder.build()) {
      context.eval(program);
    }
  }
}
