import org.jspecify.annotations.NullMarked;

/** The {@code lox} command. It reaches the language only through the polyglot API. */
@NullMarked
module dev.trufflelox.launcher {
  requires static org.jspecify;
  requires com.google.gson;
  requires dev.trufflelox.syntax;
  requires info.picocli;
  requires java.xml;
  requires org.graalvm.polyglot;
  requires org.jline.reader;

  opens dev.trufflelox.launcher.cli to
      info.picocli;
}
