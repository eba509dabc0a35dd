import org.jspecify.annotations.NullMarked;

/** The {@code lox} command. It reads Lox with the front end, and runs it with the polyglot API. */
@NullMarked
@SuppressWarnings("requires-automatic") // java-diff-utils has a module name, but no descriptor.
module dev.trufflelox.launcher {
  requires static org.jspecify;
  requires com.google.gson;
  requires dev.trufflelox.syntax;
  requires com.oracle.truffle.tools.coverage;
  requires info.picocli;
  requires io.github.javadiffutils;
  requires java.xml;
  requires org.graalvm.polyglot;
  requires org.graalvm.truffle;
  requires org.jline.reader;

  opens dev.trufflelox.launcher.cli to
      info.picocli;
}
